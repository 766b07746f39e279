/**
 * A set of texts that keeps 53 bits of each, since a long book has more sentences than memory or a `Set` holds.
 * Among ten million, two are taken for one about once in 200 books.
 */
export class Fingerprints {
  size = 0;
  /** Open addressing, with 0 for an empty slot. */
  #slots = new Float64Array(1024);

  /** Answers whether the text is new. */
  add(text: string): boolean {
    if (!this.#insert(fingerprintOf(text))) return false;
    if (++this.size > 0.75 * this.#slots.length) {
      const old = this.#slots;
      this.#slots = new Float64Array(2 * old.length);
      for (const print of old) if (print !== 0) this.#insert(print);
    }
    return true;
  }

  #insert(print: number): boolean {
    const slots = this.#slots;
    let at = print & (slots.length - 1);
    while (slots[at] !== 0 && slots[at] !== print) at = (at + 1) & (slots.length - 1);
    if (slots[at] === print) return false;
    slots[at] = print;
    return true;
  }
}

function fingerprintOf(text: string): number {
  let [low, high] = [0x243f6a88, 0x13198a2e];
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    low = Math.imul(low ^ unit, 0x9e3779b1);
    high = Math.imul(high ^ unit, 0x85ebca6b);
    low ^= low >>> 15;
    high ^= high >>> 13;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0) || 1;
}

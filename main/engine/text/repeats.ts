// Passages that a book holds twice, as when a chapter was pasted in again. They would double its counts.
import { Fingerprints } from './fingerprints.ts';
import type { Lettered } from './letters.ts';
import type { Span } from './offsets.ts';

type Run = Span & { matched: number };

/** In characters. Shorter sentences recur by chance, and shorter passages as refrains and quotations. */
const MIN_SENTENCE = 10;
const MIN_PASSAGE = 150;
/** Copies differ a little: this many characters may lie between two sentences of one repeat. */
const MAX_DIFFERENCE = 300;

/** Finds the copies that come later among the sentences that it is given, which need not be in the book's order. */
export class Repeats {
  readonly #seen = new Fingerprints();
  readonly #runs: Run[] = [];

  add({ text, letters, start, end }: Lettered): void {
    if (this.#seen.add(letters)) return;
    const run = this.#runs.at(-1);
    const distance = run && start >= run.end ? start - run.end : Infinity;
    if (letters.length < MIN_SENTENCE) {
      if (run && distance <= 4) run.end = end;
    } else if (run && distance <= MAX_DIFFERENCE) {
      run.end = end;
      run.matched += text.length;
    } else {
      if (run && !isRepeat(run)) this.#runs.pop();
      this.#runs.push({ start, end, matched: text.length });
    }
  }

  get spans(): Span[] {
    return this.#runs.filter(isRepeat).map(({ start, end }) => ({ start, end }));
  }
}

/** A refrain that keeps coming back has more of other text between its copies. */
function isRepeat({ start, end, matched }: Run): boolean {
  return matched >= Math.max(MIN_PASSAGE, (end - start) / 3);
}

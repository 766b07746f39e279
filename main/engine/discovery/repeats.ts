// The strings of Chinese characters that a text has more than once.

const HAN = /\p{Script=Han}/u;
const LONGEST = 7;

/** Whether this would be among the repeats that could be words, if a text had it twice. */
export const isDiscoverable = (symbols: string): boolean =>
  symbols.length > 1 && symbols.length <= LONGEST && [...symbols].every((symbol) => HAN.test(symbol));

export interface RepeatedString {
  symbols: string;
  /** Where it starts, in order. */
  offsets: number[];
}

/** An offset is below this, so that it and a character's code make one number to sort by. */
const OFFSETS = 2 ** 32;

/** Each string comes before those that start with it. Single characters are among them. */
export function repeatsIn(text: string): RepeatedString[] {
  const repeats: RepeatedString[] = [];
  function extend(prefix: string, offsets: number[]): void {
    const keys = offsets.map((offset) => (text.charCodeAt(offset + prefix.length) || 0) * OFFSETS + offset);
    const sorted = keys.length > 16 ? Float64Array.from(keys).sort() : keys.sort((a, b) => a - b);
    for (let from = 0, to = 0; from < sorted.length; from = to) {
      const code = Math.floor(sorted[from] / OFFSETS);
      while (sorted[to] < (code + 1) * OFFSETS) to++;
      if (to - from < 2 || !HAN.test(String.fromCharCode(code))) continue;
      const repeat: RepeatedString = { symbols: prefix + String.fromCharCode(code), offsets: [] };
      for (let i = from; i < to; i++) repeat.offsets.push((sorted[i] - code * OFFSETS) | 0);
      repeats.push(repeat);
      if (repeat.symbols.length < LONGEST) extend(repeat.symbols, repeat.offsets);
    }
  }
  extend('', [...Array(text.length).keys()]);
  return repeats;
}

/**
 * What stands this far from the offsets: the share of the commonest Chinese character, and how many different things
 * do, for each offset. Each mark counts as a new thing, since it binds no word.
 */
export function neighboursOf(text: string, offsets: number[], shift: number): { bound: number; variety: number } {
  const counts = new Map<number, number>();
  let [most, marks] = [0, 0];
  for (const offset of offsets) {
    const code = text.charCodeAt(offset + shift);
    const count = (counts.get(code) ?? 0) + 1;
    if (count === 1 && !HAN.test(text.charAt(offset + shift))) marks++;
    else counts.set(code, count);
    if (count > most) most = count;
  }
  return { bound: most / (offsets.length + 1), variety: (counts.size + marks) / offsets.length };
}

/** At most so many of the offsets, evenly spread. */
export function evenSample(offsets: number[], most: number): number[] {
  const count = Math.min(offsets.length, most);
  return Array.from({ length: count }, (_, i) => offsets[Math.floor(((i + 0.5) * offsets.length) / count)]);
}

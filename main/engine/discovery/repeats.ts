// The strings of Chinese characters that a text has more than once.
import { bySymbol } from '../text/by-symbol.ts';

const HAN = /\p{Script=Han}/u;
const LONGEST = 7;

const hanness = bySymbol((symbol) => Number(HAN.test(symbol)));
const isHanAt = (text: string, at: number): boolean => at >= 0 && at < text.length && hanness(text, at) === 1;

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
  /** A string's occurrences are a range of these, which is then sorted by what follows. */
  const keys = Float64Array.from({ length: text.length }, (_, offset) => offset);
  function extend(length: number, first: number, end: number): void {
    for (let i = first; i < end; i++) keys[i] += (text.charCodeAt(keys[i] + length) || 0) * OFFSETS;
    if (end - first > 2 || keys[first] > keys[end - 1]) keys.subarray(first, end).sort();
    for (let from = first, to = first; from < end; from = to) {
      const base = Math.floor(keys[from] / OFFSETS) * OFFSETS;
      while (to < end && keys[to] < base + OFFSETS) keys[to++] -= base;
      if (to - from < 2 || !isHanAt(text, keys[from] + length)) continue;
      const offsets = new Array<number>(to - from);
      for (let i = from; i < to; i++) offsets[i - from] = keys[i] | 0;
      repeats.push({ symbols: text.slice(offsets[0], offsets[0] + length + 1), offsets });
      if (length + 1 < LONGEST) extend(length + 1, from, to);
    }
  }
  extend(0, 0, text.length);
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
    if (count === 1 && !isHanAt(text, offset + shift)) marks++;
    else counts.set(code, count);
    if (count > most) most = count;
  }
  return { bound: most / (offsets.length + 1), variety: (counts.size + marks) / offsets.length };
}

/** At most so many of the offsets, evenly spread. */
export function evenSample(offsets: number[], most: number): number[] {
  const count = Math.min(offsets.length, most);
  if (count === offsets.length) return offsets;
  return Array.from({ length: count }, (_, i) => offsets[Math.floor(((i + 0.5) * offsets.length) / count)]);
}

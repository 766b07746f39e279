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

/** Each string comes before those that start with it. Single characters are among them. */
export function* repeatsIn(text: string): Generator<RepeatedString> {
  function* extend(prefix: string, offsets: Iterable<number>): Generator<RepeatedString> {
    const byNext = new Map<string, number[]>();
    for (const offset of offsets) {
      const next = text.charAt(offset + prefix.length);
      const group = byNext.get(next);
      if (group) group.push(offset);
      else byNext.set(next, [offset]);
    }
    for (const [next, group] of byNext) {
      if (group.length < 2 || !HAN.test(next)) continue;
      yield { symbols: prefix + next, offsets: group };
      if (prefix.length + 1 < LONGEST) yield* extend(prefix + next, group);
    }
  }
  yield* extend('', Array(text.length).keys());
}

/** How often the commonest Chinese character this far from the offsets stands there. */
export function commonestNeighbour(text: string, offsets: number[], shift: number): number {
  const counts = new Map<string, number>();
  let most = 0;
  for (const offset of offsets) {
    const neighbour = text.charAt(offset + shift);
    const count = (counts.get(neighbour) ?? 0) + 1;
    counts.set(neighbour, count);
    if (count > most && HAN.test(neighbour)) most = count;
  }
  return most;
}

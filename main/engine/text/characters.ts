const SURROGATE = /[\ud800-\udbff]/;

/** How often a global pattern matches, without holding the matches in memory. */
export function countMatches(text: string, pattern: RegExp): number {
  const matches = text.matchAll(pattern);
  let count = 0;
  while (!matches.next().done) count++;
  return count;
}

/** The number of code points between two UTF-16 indices. */
export function countCodePoints(text: string, from = 0, to = text.length): number {
  // Beyond a few words it is quicker to search than to step.
  if (to - from > 16 && !SURROGATE.test(text.slice(from, to))) return to - from;
  let count = 0;
  for (let at = from; at < to; at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1) count++;
  return count;
}

/** The first `count` code points. */
export function opening(text: string, count: number): string {
  return [...text.slice(0, 2 * count)].slice(0, count).join('');
}

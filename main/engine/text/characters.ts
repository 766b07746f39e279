/** How often a global pattern matches, without holding the matches in memory. */
export function countMatches(text: string, pattern: RegExp): number {
  const matches = text.matchAll(pattern);
  let count = 0;
  while (!matches.next().done) count++;
  return count;
}

/** The first, the middle and the last of the adapted types: ST_1, ST_6 and ST_11 for a full run. `domains` starts with S. */
export function firstChoice(domains: string[]): string[] {
  const last = domains.length - 1;
  const indices = last === 1 ? [0, 1] : [1, Math.ceil(last / 2), last];
  return [...new Set(indices)].map((index) => domains[index]);
}

/** Whether an iteration made this domain type. The others are S, and one that the user taught. */
export const isSubdomain = (type: string): boolean => /^ST_\d+$/.test(type);

/** The first, the middle and the last subdomain: ST_1, ST_6 and ST_11 for a full run. With fewer than two, all types. */
export function firstChoice(domains: string[]): string[] {
  const subdomains = domains.filter(isSubdomain);
  if (subdomains.length < 2) return domains;
  return [...new Set([0, Math.floor((subdomains.length - 1) / 2), -1].map((at) => subdomains.at(at) as string))];
}

import { createRequire } from 'node:module';

export const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The sample standard deviation, of two or more values. */
export function deviation(values: number[]): number {
  const centre = mean(values);
  return Math.sqrt(values.reduce((sum, value) => sum + (value - centre) ** 2, 0) / (values.length - 1));
}

/** The two-sided p-value of a paired t-test, from the differences within two or more pairs. */
export function pairedTTest(differences: number[]): number {
  if (differences.every((difference) => difference === 0)) return 1;
  const t = mean(differences) / (deviation(differences) / Math.sqrt(differences.length));
  // Only its CommonJS build is ready at once.
  const { stdtr } = createRequire(import.meta.url)('cephes') as { stdtr(degrees: number, t: number): number };
  return Number.isFinite(t) ? 2 * stdtr(differences.length - 1, -Math.abs(t)) : 0;
}

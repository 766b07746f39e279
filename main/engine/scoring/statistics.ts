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
  return Math.max(0, 1 - studentWithin(Math.abs(t), differences.length - 1));
}

/** P(|T| ≤ t), by the finite series for whole degrees of freedom (Abramowitz and Stegun, 26.7.3 and 26.7.4). */
function studentWithin(t: number, degrees: number): number {
  const angle = Math.atan(t / Math.sqrt(degrees));
  const [sine, cosine, isOdd] = [Math.sin(angle), Math.cos(angle), degrees % 2 === 1];
  let [sum, term] = [0, isOdd ? cosine : 1];
  for (let power = Number(isOdd); power <= degrees - 2; power += 2) {
    sum += term;
    term *= (cosine ** 2 * (power + 1)) / (power + 2);
  }
  return isOdd ? (2 / Math.PI) * (angle + sine * sum) : sine * sum;
}

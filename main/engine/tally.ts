export function tally<Key>(counts: Map<Key, number>, key: Key, amount = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

/** The value that occurs most often, the earliest among equals, and how often. `values` must not be empty. */
export function commonest<T>(values: Iterable<T>): { value: T; count: number } {
  const counts = new Map<T, number>();
  for (const value of values) tally(counts, value);
  const [value, count] = [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best));
  return { value, count };
}

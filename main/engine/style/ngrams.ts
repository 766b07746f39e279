// Counts runs of n items by sorting their positions, which takes n passes over the text and no table of runs.
import { countingSort } from '../counting/counting-sort.ts';

/** In a sequence, what no n-gram crosses. Every other item is a number below `kinds`. */
export const BREAK = -1;

export interface Ngrams {
  /** How many runs there are in all, with repeats. */
  runs: number;
  /** For each n-gram, where it first occurs and how often it does. The commonest first, then the earliest. */
  firsts: Int32Array;
  counts: Int32Array;
}

/** Runs may overlap. Those that occur less than `minimum` times are left out, but for the total. */
export function countNgrams(items: Int32Array, kinds: number, n: number, minimum: number): Ngrams {
  let starts = startsOfRuns(items, n);
  for (let slot = n - 1; slot >= 0; slot--) starts = countingSort(starts, items.subarray(slot), kinds);
  const countAt = countsAtFirsts(items, starts, n);
  const kept = lastToFirst(countAt, minimum);
  const highest = kept.reduce((most, first) => Math.max(most, countAt[first]), 0);
  const firsts = countingSort(kept, countAt, highest + 1).reverse();
  return { runs: starts.length, firsts, counts: firsts.map((first) => countAt[first]) };
}

/** By position: how often the run occurs that is there for the first time. */
function countsAtFirsts(items: Int32Array, sorted: Int32Array, n: number): Int32Array {
  const countAt = new Int32Array(items.length);
  for (let at = 0, first = sorted[0]; at < sorted.length; at++) {
    if (!isSameRun(items, first, sorted[at], n)) first = sorted[at];
    countAt[first]++;
  }
  return countAt;
}

function lastToFirst(countAt: Int32Array, minimum: number): Int32Array {
  const kept = new Int32Array(countAt.length);
  let length = 0;
  for (let at = countAt.length - 1; at >= 0; at--) if (countAt[at] >= minimum) kept[length++] = at;
  return kept.subarray(0, length);
}

function startsOfRuns(items: Int32Array, n: number): Int32Array {
  const starts = new Int32Array(items.length);
  let count = 0;
  for (let at = 0, unbroken = 0; at < items.length; at++) {
    unbroken = items[at] === BREAK ? 0 : unbroken + 1;
    if (unbroken >= n) starts[count++] = at - n + 1;
  }
  return starts.subarray(0, count);
}

function isSameRun(items: Int32Array, first: number, second: number, n: number): boolean {
  for (let slot = 0; slot < n; slot++) if (items[first + slot] !== items[second + slot]) return false;
  return true;
}

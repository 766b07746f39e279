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

  const countAt = new Int32Array(items.length);
  let highest = 0;
  for (let from = 0, to = 1; from < starts.length; from = to++) {
    while (to < starts.length && isSameRun(items, starts[from], starts[to], n)) to++;
    countAt[starts[from]] = to - from;
    highest = Math.max(highest, to - from);
  }
  const kept: number[] = [];
  for (let at = items.length - 1; at >= 0; at--) if (countAt[at] >= minimum) kept.push(at);
  const firsts = countingSort(new Int32Array(kept), countAt, highest + 1).reverse();
  return { runs: starts.length, firsts, counts: firsts.map((first) => countAt[first]) };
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

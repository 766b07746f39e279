// Counts runs of n items. A run is known by the position where it first occurs, so none is copied.
import { stopIfAbandoned } from '../abandonment.ts';
import { countingSort } from '../counting/counting-sort.ts';

/** In a sequence, what no n-gram crosses. Every other item is a number from 0. */
export const BREAK = -1;

const EMPTY = -1;
const RUNS_BETWEEN_CHECKS = 65_536;

export interface Ngrams {
  /** How many runs there are in all, with repeats. */
  runs: number;
  /** For each n-gram, where it first occurs and how often it does. The commonest first, then the earliest. */
  firsts: Int32Array;
  counts: Int32Array;
}

/** Runs may overlap. Those that occur less than `minimum` times are left out, but for the total. */
export function countNgrams(items: Int32Array, n: number, minimum: number): Ngrams {
  const starts = startsOfRuns(items, n);
  const countAt = countsAtFirsts(items, starts, n);
  const kept = lastToFirst(countAt, minimum);
  const highest = kept.reduce((most, first) => Math.max(most, countAt[first]), 0);
  const firsts = countingSort(kept, countAt, highest + 1).reverse();
  return { runs: starts.length, firsts, counts: firsts.map((first) => countAt[first]) };
}

/** By position: how often the run occurs that is there for the first time. */
function countsAtFirsts(items: Int32Array, starts: Int32Array, n: number): Int32Array {
  const countAt = new Int32Array(items.length);
  // The first position of each run, found from its hash. At least half of the table stays empty.
  const table = new Int32Array(2 ** (33 - Math.clz32(starts.length))).fill(EMPTY);
  const mask = table.length - 1;
  for (let at = 0; at < starts.length; at++) {
    if (at % RUNS_BETWEEN_CHECKS === 0) stopIfAbandoned();
    const start = starts[at];
    let place = hashOfRun(items, start, n) & mask;
    while (table[place] !== EMPTY && !isSameRun(items, table[place], start, n)) place = (place + 1) & mask;
    if (table[place] === EMPTY) table[place] = start;
    countAt[table[place]]++;
  }
  return countAt;
}

function hashOfRun(items: Int32Array, start: number, n: number): number {
  let hash = 0;
  for (let slot = 0; slot < n; slot++) {
    hash = Math.imul(hash + items[start + slot], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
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

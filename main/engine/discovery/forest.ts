// Gradient-boosted trees, which correct a prior's scores. Class 0 always scores 0, so two classes need one score.
import { bisectLeft, range, sum } from 'd3-array';
import { onceForEach } from '../once.ts';
import type { Tree } from '../packs/discovery-weights.ts';
import { softmax } from './sorts.ts';

export type Evidence = Record<string, number>;

export interface Lesson {
  evidence: Evidence;
  prior: number[];
  answer: number;
  importance: number;
}

export interface Growth {
  trees: number;
  depth: number;
}

const RATE = 0.15;
/** Holds a leaf to the prior, against the sum of its lessons' curvatures. So few lessons hardly move it. */
const RIDGE = 10;
const BINS = 32;

/** A tree whose forks name their evidence, or give its place in a list. */
type Branching<Key> = number[] | { by: Key; limit: number; low: Branching<Key>; high: Branching<Key> };

function addLeaf<Key extends string | number>(
  scores: number[],
  tree: Branching<Key>,
  evidence: Record<Key, number>,
): void {
  while (!Array.isArray(tree)) tree = evidence[tree.by] > tree.limit ? tree.high : tree.low;
  for (let i = 0; i < tree.length; i++) scores[i] += tree[i];
}

/** Looking a name up at every fork would take most of the time. */
const numbered = onceForEach((forest: Tree[]) => {
  const names: string[] = [];
  const placeOf = (name: string): number => (names.includes(name) ? names.indexOf(name) : names.push(name) - 1);
  const number = (tree: Tree): Branching<number> =>
    Array.isArray(tree)
      ? tree
      : { by: placeOf(tree.by), limit: tree.limit, low: number(tree.low), high: number(tree.high) };
  return { trees: forest.map(number), names, values: new Float64Array(names.length) };
});

/** The probability of each class. */
export function askForest(forest: Tree[], evidence: Evidence, prior: number[]): number[] {
  const { trees, names, values } = numbered(forest);
  for (let i = 0; i < names.length; i++) values[i] = evidence[names[i]];
  const scores = [...prior];
  for (const tree of trees) addLeaf(scores, tree, values);
  return softmax([0, ...scores]);
}

/** A piece of evidence, with each lesson's bin: the number of limits that it is above. */
interface Column {
  by: string;
  limits: number[];
  bins: Uint8Array;
}

function columnOf(lessons: Lesson[], by: string): Column {
  const values = new Float64Array(lessons.map(({ evidence }) => evidence[by]));
  const sorted = values.toSorted();
  const quantiles = range(1, BINS).map((i) => sorted[Math.floor((i * sorted.length) / BINS)]);
  const limits = [...new Set(quantiles.map((value) => Number(value.toFixed(3))))];
  return { by, limits, bins: new Uint8Array(values.map((value) => bisectLeft(limits, value))) };
}

export function growForest(lessons: Lesson[], { trees, depth }: Growth): Tree[] {
  if (lessons.length === 0) return [];
  const columns = Object.keys(lessons[0].evidence).map((by) => columnOf(lessons, by));
  const scores = lessons.map(({ prior }) => [...prior]);
  const width = 2 * scores[0].length;
  /** [lessons, scores, 2]: the loss's slope and curvature. */
  const slopes = new Float64Array(lessons.length * width);
  return Array.from({ length: trees }, () => {
    lessons.forEach(({ answer, importance }, row) => {
      const probabilities = softmax([0, ...scores[row]]);
      for (let i = 1; i < probabilities.length; i++) {
        slopes[row * width + 2 * i - 2] = importance * (Number(answer === i) - probabilities[i]);
        slopes[row * width + 2 * i - 1] = importance * probabilities[i] * (1 - probabilities[i]);
      }
    });
    const tree = growTree(Int32Array.from(lessons.keys()), depth, columns, slopes, width);
    lessons.forEach(({ evidence }, row) => addLeaf(scores[row], tree, evidence));
    return tree;
  });
}

/** How much a leaf with these sums would lower the loss. */
function gainOf(sums: number[]): number {
  let gain = 0;
  for (let i = 0; i < sums.length; i += 2) gain += sums[i] ** 2 / (sums[i + 1] + RIDGE);
  return gain;
}

function growTree(rows: Int32Array, depth: number, columns: Column[], slopes: Float64Array, width: number): Tree {
  const total = range(width).map((i) => sum(rows, (row) => slopes[row * width + i]));
  let best: { gain: number; column?: Column; bin: number } = { gain: gainOf(total) + 1, bin: 0 };
  for (const column of depth > 0 ? columns : []) {
    const { bins, limits } = column;
    const sums = new Float64Array(BINS * width);
    for (let r = 0; r < rows.length; r++) {
      const [from, to] = [rows[r] * width, bins[rows[r]] * width];
      for (let i = 0; i < width; i++) sums[to + i] += slopes[from + i];
    }
    const [low, high] = [total.map(() => 0), [...total]];
    for (let bin = 0; bin < limits.length; bin++) {
      for (let i = 0; i < width; i++) high[i] = total[i] - (low[i] += sums[bin * width + i]);
      const gain = gainOf(low) + gainOf(high);
      if (gain > best.gain) best = { gain, column, bin };
    }
  }
  const { column, bin } = best;
  if (!column) return range(0, width, 2).map((i) => Number(((RATE * total[i]) / (total[i + 1] + RIDGE)).toFixed(3)));
  const [low, high] = [false, true].map((isHigh) =>
    growTree(
      rows.filter((row) => column.bins[row] > bin === isHigh),
      depth - 1,
      columns,
      slopes,
      width,
    ),
  );
  return { by: column.by, limit: column.limits[bin], low, high };
}

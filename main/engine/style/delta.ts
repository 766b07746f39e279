// Burrows's (2002) Delta between samples of text, with their tree and their map.
// A table has a row for each sample and a column for each word.
import { agnes, type Cluster } from 'ml-hclust';
import { EigenvalueDecomposition, Matrix } from 'ml-matrix';

export interface Branch {
  /** Its samples are those from `from` up to `to` in the tree's order. */
  from: number;
  to: number;
  height: number;
  /** None if it is one sample. */
  children: Branch[];
}

export interface Tree {
  /** The samples as its leaves stand: at each fork, the side with the earlier sample first. */
  order: number[];
  root: Branch;
}

export interface DistanceMap {
  points: [x: number, y: number][];
  /** What each axis holds of the variation that any number of axes could show. */
  shares: [number, number];
}

/** An axis that holds less of the variation than this holds only rounding errors. */
const NEGLIGIBLE = 1e-9;

/** By the samples' standard deviation, with n − 1. Every word's rate must vary. */
export function zScores(rates: number[][]): number[][] {
  return new Matrix(rates).center('column').scale('column').to2DArray();
}

/** The mean absolute difference between each two samples' z-scores. */
export function deltas(scores: number[][]): number[][] {
  const distances = scores.map(() => new Array<number>(scores.length).fill(0));
  scores.forEach((first, row) => {
    for (let column = 0; column < row; column++) {
      const second = scores[column];
      let sum = 0;
      for (let word = 0; word < first.length; word++) sum += Math.abs(first[word] - second[word]);
      distances[row][column] = distances[column][row] = sum / first.length;
    }
  });
  return distances;
}

/** By Ward's method, as SciPy's `ward` and R's `ward.D2`. */
export function treeOf(distances: number[][]): Tree {
  const order: number[] = [];
  const earliest = (cluster: Cluster): number => Math.min(...cluster.indices());
  function branchOf({ isLeaf, index, height, children }: Cluster): Branch {
    const from = order.length;
    if (isLeaf) order.push(index);
    const branches = children.toSorted((a, b) => earliest(a) - earliest(b)).map(branchOf);
    return { from, to: order.length, height, children: branches };
  }
  return { order, root: branchOf(agnes(distances, { method: 'ward2', isDistanceMatrix: true })) };
}

/** Torgerson's classical scaling, as R's `cmdscale`. The first sample is never right of the centre or above it. */
export function mapOf(distances: number[][]): DistanceMap {
  const products = new Matrix(distances).pow(2).center('row').center('column').mul(-0.5);
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(products, { assumeSymmetric: true });
  const total = realEigenvalues.reduce((sum, value) => sum + Math.max(value, 0), 0);
  const [x, y] = [distances.length - 1, distances.length - 2].map((axis) => {
    const variance = realEigenvalues[axis] > total * NEGLIGIBLE ? realEigenvalues[axis] : 0;
    const vector = eigenvectorMatrix.getColumn(axis);
    const scale = Math.sqrt(variance) * (vector[0] > 0 ? -1 : 1);
    return { share: variance / total, values: vector.map((value) => value * scale) };
  });
  return { points: x.values.map((value, at) => [value, y.values[at]]), shares: [x.share, y.share] };
}

/** Pearson's, of each word with each axis of the map. It is 0 with an axis on which nothing varies. */
export function correlations(scores: number[][], { points }: DistanceMap): [x: number, y: number][] {
  const axes = new Matrix(points);
  const spreads = axes.standardDeviation('column');
  const products = new Matrix(scores)
    .transpose()
    .mmul(axes)
    .div(scores.length - 1);
  return products.to2DArray().map(([x, y]) => [spreads[0] && x / spreads[0], spreads[1] && y / spreads[1]]);
}

/** Each word's mean in some of the samples, and in the rest. */
export function meansApart(table: number[][], members: number[]): { inside: number[]; outside: number[] } {
  const chosen = new Set(members);
  const [inside, outside] = [true, false].map((isInside) =>
    new Matrix(table.filter((_, row) => chosen.has(row) === isInside)).mean('column'),
  );
  return { inside, outside };
}

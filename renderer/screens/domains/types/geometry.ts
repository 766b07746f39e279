import { EigenvalueDecomposition, Matrix } from 'ml-matrix';

export interface Projection {
  /** In units of the embeddings' mean length, so that a small difference stays small. */
  points: [x: number, y: number][];
  /** The share of the variation that the two axes hold. */
  share: number;
}

export function cosine(a: number[], b: number[]): number {
  return a.reduce((sum, value, i) => sum + value * b[i], 0) / (Math.hypot(...a) * Math.hypot(...b));
}

/** Two or more embeddings on their first two principal components. */
export function project(embeddings: number[][]): Projection {
  const meanLength = embeddings.reduce((sum, each) => sum + Math.hypot(...each), 0) / embeddings.length;
  const centred = new Matrix(embeddings).center('column').div(meanLength);
  // The Gram matrix's eigenvectors, scaled, are the components' scores. They come in ascending order.
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(centred.mmul(centred.transpose()), {
    assumeSymmetric: true,
  });
  const variances = realEigenvalues.map((value) => Math.max(value, 0));
  const [first, second] = [variances.length - 1, variances.length - 2];
  const score = (row: number, axis: number): number => eigenvectorMatrix.get(row, axis) * Math.sqrt(variances[axis]);
  const total = variances.reduce((sum, value) => sum + value, 0);
  return {
    points: embeddings.map((_, row) => [score(row, first), score(row, second)]),
    share: total > 0 ? (variances[first] + variances[second]) / total : 1,
  };
}

export interface Lens {
  centre: [x: number, y: number];
  /** A whole number, with one significant digit. */
  power: number;
}

/** Past this, the differences are those of rounding. */
const MOST_POWER = 100_000;

/** The strongest lens under which all the points stay within `reach` of its centre. */
export function lensOver(points: Projection['points'], reach: number): Lens {
  const middle = (values: number[]): number => (Math.min(...values) + Math.max(...values)) / 2;
  const [x, y] = [0, 1].map((axis) => middle(points.map((point) => point[axis])));
  const most = Math.min(reach / Math.max(...points.map((point) => Math.hypot(point[0] - x, point[1] - y))), MOST_POWER);
  const decade = 10 ** Math.floor(Math.log10(most));
  return { centre: [x, y], power: Math.max(1, Math.floor(most / decade) * decade) };
}

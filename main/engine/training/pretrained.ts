// Starts a small encoder from a cut of a BERT: its character embeddings, narrowed to their principal components.
import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { modelProblems } from '../errors/models.ts';
import { EMBEDDING_SCALE } from '../network/encoders/table.ts';
import type { Bert } from '../packs/bert.ts';
import { viewOf } from '../text/view.ts';

/** A vector for each symbol of the model's view. */
export type Embeddings = Map<string, number[]>;

/** A symbol that several tokens fold to, such as a character's two scripts, gets their mean direction. */
export function cutEmbeddings(bert: Bert, dimensions: number): Embeddings {
  const { hidden: width } = bert.sizes;
  if (width < dimensions) throw modelProblems.recipeMisfitsBert(bert.sizes);
  const sums: Embeddings = new Map();
  for (const token of bert.tokens.keys()) {
    const { symbols } = viewOf(token);
    if (symbols.length !== 1) continue;
    const sum = sums.get(symbols);
    sums.set(
      symbols,
      Array.from(bert.embeddingOf(token), (value, i) => value + (sum?.[i] ?? 0)),
    );
  }

  const vectors = new Matrix([...sums.values()].map((vector) => withLength(vector, 1))).center('column');
  const { eigenvectorMatrix } = new EigenvalueDecomposition(vectors.transpose().mmul(vectors), {
    assumeSymmetric: true,
  });
  const principal = eigenvectorMatrix.subMatrix(0, width - 1, width - dimensions, width - 1); // The largest come last.
  const narrowed = vectors.mmul(principal);
  const length = EMBEDDING_SCALE * Math.sqrt(dimensions);
  return new Map([...sums.keys()].map((symbol, row) => [symbol, withLength(narrowed.getRow(row), length)]));
}

function withLength(vector: number[], length: number): number[] {
  const scale = length / Math.hypot(...vector);
  return vector.map((value) => value * scale);
}

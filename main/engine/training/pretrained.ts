// Starts a small encoder from a cut of a BERT: its character embeddings, narrowed to their principal components.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { modelProblems } from '../errors/models.ts';
import { EMBEDDING_SCALE } from '../network/parameters.ts';
import { sha256 } from '../packs/pack.ts';
import { decodeSafetensors } from '../packs/safetensors.ts';
import { viewOf } from '../text/view.ts';

/** A vector for each symbol of the model's view. */
export type Embeddings = Map<string, number[]>;

async function readBert(
  folder: string,
): Promise<{ tokens: string[]; table: Float32Array; width: number; checksum: string }> {
  try {
    const tokens = (await readFile(join(folder, 'vocab.txt'), 'utf8')).split('\n');
    const file = await readFile(join(folder, 'model.safetensors'));
    const [{ shape, data }] = Object.values(
      decodeSafetensors(file, (name) => name.endsWith('word_embeddings.weight')).weights,
    );
    return { tokens: tokens.slice(0, shape[0]), table: data, width: shape[1], checksum: sha256(file) };
  } catch {
    throw modelProblems.notABert(folder);
  }
}

/** A symbol that several tokens fold to, such as a character's two scripts, gets their mean direction. */
export async function cutEmbeddings(
  folder: string,
  dimensions: number,
): Promise<{ embeddings: Embeddings; checksum: string }> {
  const { tokens, table, width, checksum } = await readBert(folder);
  if (width < dimensions) throw modelProblems.notABert(folder);
  const sums: Embeddings = new Map();
  tokens.forEach((token, row) => {
    const { symbols } = viewOf(token);
    if (symbols.length !== 1) return;
    const sum = sums.get(symbols);
    const vector = Array.from(table.subarray(row * width, (row + 1) * width), (value, i) => value + (sum?.[i] ?? 0));
    sums.set(symbols, vector);
  });

  const vectors = new Matrix([...sums.values()].map((vector) => withLength(vector, 1))).center('column');
  const { eigenvectorMatrix } = new EigenvalueDecomposition(vectors.transpose().mmul(vectors), {
    assumeSymmetric: true,
  });
  const principal = eigenvectorMatrix.subMatrix(0, width - 1, width - dimensions, width - 1); // The largest come last.
  const narrowed = vectors.mmul(principal);
  const length = EMBEDDING_SCALE * Math.sqrt(dimensions);
  const embeddings = new Map([...sums.keys()].map((symbol, row) => [symbol, withLength(narrowed.getRow(row), length)]));
  return { embeddings, checksum };
}

function withLength(vector: number[], length: number): number[] {
  const scale = length / Math.hypot(...vector);
  return vector.map((value) => value * scale);
}

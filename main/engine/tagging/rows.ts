import type { Batch } from '../network/batch.ts';
import { floats, integers, type NdArray } from '../runtime/arrays.ts';
import { LEXICON_FEATURES } from './lexicon-features.ts';

/** A sentence, or as much of one as fits the encoder's window, in numbers. */
export interface Encoded {
  indices: Int32Array;
  features: Float32Array;
}

/** Lays each row's sentences end to end, and pads the rest. */
export function layOut(rows: Encoded[][], length: number): Batch<NdArray> {
  const shape = [rows.length, length];
  const batch = {
    symbols: integers(shape),
    positions: integers(shape),
    lexiconFeatures: floats([...shape, LEXICON_FEATURES]),
    first: floats(shape),
    last: floats(shape),
    sameSentence: floats([...shape, length]),
  };
  const delimit = (row: number, start: number, end: number): void => {
    batch.first.data[row * length + start] = batch.last.data[row * length + end - 1] = 1;
    for (let t = start; t < end; t++) {
      const at = row * length + t;
      batch.positions.data[at] = t - start;
      batch.sameSentence.data.fill(1, at * length + start, at * length + end);
    }
  };
  rows.forEach((sentences, row) => {
    let t = 0;
    for (const { indices, features } of sentences) {
      batch.symbols.data.set(indices, row * length + t);
      batch.lexiconFeatures.data.set(features, (row * length + t) * LEXICON_FEATURES);
      delimit(row, t, (t += indices.length));
    }
    for (; t < length; t++) delimit(row, t, t + 1);
  });
  return batch;
}

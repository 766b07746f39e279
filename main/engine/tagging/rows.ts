import { type Batch, BIGRAMS } from '../network/batch.ts';
import { LEXICON_FEATURES } from '../network/feature-layout.ts';
import { floats, integers, type NdArray } from '../runtime/arrays.ts';
import { CLOSING_MARK, OPENING_MARK } from './alphabet.ts';

/** A sentence, or as much of one as fits the encoder's window, in numbers. */
export interface Encoded {
  indices: Int32Array;
  features: Float32Array;
}

/** Fibonacci hashing. Packs depend on it. */
function bigramOf(first: number, second: number): number {
  return Math.floor(((Math.imul((first << 16) | second, 0x9e3779b1) >>> 0) / 2 ** 32) * (BIGRAMS - 1)) + 1;
}

/** Lays each row's sentences end to end, each between `frame` marks, which is 0 or 1, and pads the rest. */
export function layOut(rows: Encoded[][], length: number, frame: number): Batch<NdArray> {
  const shape = [rows.length, length];
  const batch = {
    symbols: integers(shape),
    bigramsBefore: integers(shape),
    bigramsAfter: integers(shape),
    positions: integers(shape),
    lexiconFeatures: floats([...shape, LEXICON_FEATURES]),
  };
  rows.forEach((sentences, row) => {
    let at = row * length;
    for (const { indices, features } of sentences) {
      const size = indices.length + 2 * frame;
      batch.symbols.data[at] = OPENING_MARK; // Without a frame, the sentence overwrites both.
      batch.symbols.data[at + size - 1] = CLOSING_MARK;
      batch.symbols.data.set(indices, at + frame);
      for (let t = 1, to = at + frame + 1; t < indices.length; t++, to++)
        batch.bigramsBefore.data[to] = batch.bigramsAfter.data[to - 1] = bigramOf(indices[t - 1], indices[t]);
      batch.lexiconFeatures.data.set(features, (at + frame) * LEXICON_FEATURES);
      for (let t = 0; t < size; t++) batch.positions.data[at++] = t;
    }
  });
  return batch;
}

/** As `layOut`, with what keeps a row's sentences apart. Each starts at position 0, as does all padding. */
export function pack(rows: Encoded[][], length: number, frame: number): Required<Batch<NdArray>> {
  const batch = layOut(rows, length, frame);
  const { shape, data: positions } = batch.positions;
  const [first, last, sameSentence] = [floats(shape), floats(shape), floats([...shape, length])];
  for (let start = 0, end = 1; end <= positions.length; end++) {
    if (positions[end] > 0) continue;
    first.data[start] = last.data[end - 1] = 1;
    const from = start % length;
    for (let at = start; at < end; at++)
      sameSentence.data.fill(1, at * length + from, at * length + from + end - start);
    start = end;
  }
  return { ...batch, first, last, sameSentence };
}

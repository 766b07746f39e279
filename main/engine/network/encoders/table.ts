// An embedding for each character: the second paper's whole encoder, and the start of the others.
import * as tf from '@tensorflow/tfjs-core';
import type { Weights } from '../../runtime/arrays.ts';
import { drawn } from '../weight-plan.ts';
import type { Encoder } from './encoder.ts';

export const SYMBOLS = 'encoder.symbols';
/** The standard deviation of a new embedding. Adam's steps have a fixed size, so this sets how fast they move. */
export const EMBEDDING_SCALE = 0.25;

export const table: Encoder = {
  normalised: false,
  plan: ({ hidden }, symbols) => ({ [SYMBOLS]: drawn([symbols, hidden], EMBEDDING_SCALE) }),
  encode: (p, _architecture, batch) => tf.gather(p[SYMBOLS], batch.symbols),
};

export function setEmbedding({ [SYMBOLS]: { shape, data } }: Weights, index: number, vector: number[]): void {
  data.set(vector, index * shape[1]);
}

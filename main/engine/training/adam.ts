// Adam, with the gradient clipped, in two forms. `adamUpdate` is compiled with the step, for a GPU that keeps the
// weights. Where they are in ordinary memory, `adamStep` is faster: one pass in place, for a dozen and three copies.
import * as tf from '@tensorflow/tfjs-core';
import { floats, type Weights } from '../runtime/arrays.ts';
import type { Tensors } from '../runtime/tracer.ts';

const [BETA_1, BETA_2, EPSILON] = [0.9, 0.99, 1e-8];
/** The paper's bound on the gradient's norm. */
const CLIP = 5;

/** All that Adam remembers, in a form that a checkpoint can hold. */
export interface AdamState {
  steps: number;
  /** `mean:NAME` and `square:NAME` for each weight, once training has begun. */
  moments: Weights;
}

/** Weights in training, and their optimiser. */
export interface Learner {
  weights: Weights;
  adam: AdamState;
}

export const isMoment = (name: string): boolean => /^(mean|square):/.test(name);

export const newAdam = (): AdamState => ({ steps: 0, moments: {} });

/** All that a step changes: the weights and their moments, which start at 0. */
export function stateOf({ weights, adam: { moments } }: Learner): Weights {
  const state = { ...weights };
  for (const [name, { shape }] of Object.entries(weights))
    for (const moment of [`mean:${name}`, `square:${name}`]) state[moment] = moments[moment] ??= floats(shape);
  return state;
}

/** What the learning rate is multiplied by at this step, counted from 1, since the moments started at 0. */
export const biasCorrection = (step: number): number => Math.sqrt(1 - BETA_2 ** step) / (1 - BETA_1 ** step);

/** The next value of each weight that has a gradient, and of its moments. `rateOf` includes the bias correction. */
export function adamUpdate(state: Tensors, gradients: Tensors, rateOf: (name: string) => tf.Tensor): Tensors {
  const sums = Object.values(gradients).map((gradient) => tf.sum(tf.square(gradient)));
  const norm = tf.sqrt(sums.reduce((a, b) => tf.add(a, b)));
  const clipping = tf.div(CLIP, tf.maximum(norm, CLIP));
  // Numbers are multiplied together first: each operator on a weight is a pass over all of it.
  const [toMean, toSquare] = [tf.mul(clipping, 1 - BETA_1), tf.mul(tf.square(clipping), 1 - BETA_2)];
  const next: Tensors = {};
  for (const [name, gradient] of Object.entries(gradients)) {
    const mean = tf.add(tf.mul(state[`mean:${name}`], BETA_1), tf.mul(gradient, toMean));
    const square = tf.add(tf.mul(state[`square:${name}`], BETA_2), tf.mul(tf.square(gradient), toSquare));
    next[name] = tf.sub(state[name], tf.mul(tf.div(mean, tf.add(tf.sqrt(square), EPSILON)), rateOf(name)));
    next[`mean:${name}`] = mean;
    next[`square:${name}`] = square;
  }
  return next;
}

function normOf(gradients: Weights): number {
  let sum = 0;
  for (const { data } of Object.values(gradients)) for (let i = 0; i < data.length; i++) sum += data[i] * data[i];
  return Math.sqrt(sum);
}

/** `adamUpdate`, in place. */
export function adamStep(state: Weights, gradients: Weights, rateOf: (name: string) => number): void {
  const clipping = Math.min(1, CLIP / normOf(gradients));
  for (const [name, { data: gradient }] of Object.entries(gradients)) {
    const [weight, mean, square] = [name, `mean:${name}`, `square:${name}`].map((part) => state[part].data);
    const rate = rateOf(name);
    for (let i = 0; i < weight.length; i++) {
      const g = gradient[i] * clipping;
      const m = (mean[i] = BETA_1 * mean[i] + (1 - BETA_1) * g);
      const v = (square[i] = BETA_2 * square[i] + (1 - BETA_2) * g * g);
      weight[i] -= (rate * m) / (Math.sqrt(v) + EPSILON);
    }
  }
}

// One training step's mathematics, as functions that can be compiled.
import * as tf from '@tensorflow/tfjs-core';
import type { Losses } from '../network/vanilla.ts';
import type { Tensors } from '../runtime/tracer.ts';
import { adamUpdate } from './adam.ts';

/** Its argument holds the weights and the batch together. */
export type Objective<Part extends string> = (inputs: Tensors) => Losses<Part>;

export const LOSS = 'loss:';

/** Returns each loss as `loss:NAME`, and the gradient of `total` under each trainable weight's own name. */
export function withGradients<Part extends string>(objective: Objective<Part>, trainable: string[]) {
  return (inputs: Tensors): Tensors => {
    const losses: Tensors = {};
    const total = (): tf.Tensor => {
      for (const [name, loss] of Object.entries<tf.Tensor>(objective(inputs))) losses[LOSS + name] = tf.keep(loss);
      return losses[`${LOSS}total`];
    };
    const gradients = tf.grads(total)(trainable.map((name) => inputs[name]));
    return { ...losses, ...Object.fromEntries(trainable.map((name, i) => [name, gradients[i]])) };
  };
}

/**
 * A whole step. It reads the batch, the weights, their moments and `rate`, and returns the losses with the next weights
 * and moments. `factors` has the weights to train, each with what its learning rate is multiplied by.
 */
export function withUpdate<Part extends string>(objective: Objective<Part>, factors: Record<string, number>) {
  const trainable = Object.keys(factors);
  return (inputs: Tensors): Tensors => {
    const results = withGradients(objective, trainable)(inputs);
    const gradients = Object.fromEntries(trainable.map((name) => [name, results[name]]));
    return { ...results, ...adamUpdate(inputs, gradients, (name) => tf.mul(inputs.rate, factors[name])) };
  };
}

import * as tf from '@tensorflow/tfjs-core';
import { fusible } from '../runtime/tracer.ts';
import type { Batch } from './batch.ts';
import { affine, type Parameters, timeSteps } from './layers.ts';

const DIRECTIONS = ['forward', 'backward'];

/** One direction, given what the input adds to each step's gates. The state is cleared where `restarts`, [B, T], is 1. */
function lstm(fromInput: tf.Tensor, recurrent: tf.Tensor, backward: boolean, restarts?: tf.Tensor): tf.Tensor {
  const [rows, length] = fromInput.shape;
  const inputs = timeSteps(fromInput);
  const keeps = timeSteps(tf.sub(1, restarts ?? tf.zeros([rows, length])));
  const outputs: tf.Tensor[] = [];

  let hidden: tf.Tensor = tf.zeros([rows, recurrent.shape[0]]);
  let cell = hidden;
  for (let step = 0; step < length; step++) {
    const t = backward ? length - 1 - step : step;
    const gates = tf.add(inputs[t], tf.matMul(tf.mul(hidden, keeps[t]), recurrent));
    const [input, output, forget, candidate] = tf.split(gates, 4, 1);
    cell = tf.add(tf.mul(tf.sigmoid(forget), tf.mul(cell, keeps[t])), tf.mul(tf.sigmoid(input), tf.tanh(candidate)));
    outputs[t] = hidden = tf.mul(tf.sigmoid(output), tf.tanh(cell));
  }
  return tf.reshape(tf.concat(outputs, 1), [rows, length, -1]);
}

/** Each list has the forward direction's, then the backward's. */
const bothWays = fusible(
  'biLstm',
  (
    x: tf.Tensor,
    weights: tf.Tensor[],
    recurrents: tf.Tensor[],
    biases: tf.Tensor[],
    _normalised: boolean,
    restarts: (tf.Tensor | undefined)[],
  ) =>
    tf.concat(
      DIRECTIONS.map((_, i) => lstm(affine(x, weights[i], biases[i]), recurrents[i], i === 1, restarts[i])),
      2,
    ),
);

/** [B, T, in] → [B, T, 2 × size]. If x is `normalised`, and so has no outliers, tagging may round it to int8. */
export function biLstm(
  p: Parameters,
  name: string,
  x: tf.Tensor,
  { first, last }: Batch<tf.Tensor>,
  normalised = false,
): tf.Tensor {
  const both = (part: string): tf.Tensor[] => DIRECTIONS.map((direction) => p[`${name}.${direction}.${part}`]);
  return bothWays(x, both('weight'), both('recurrent'), both('bias'), normalised, [first, last]);
}

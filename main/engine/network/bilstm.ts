import * as tf from '@tensorflow/tfjs-core';
import type { Batch } from './batch.ts';
import { dense, type Parameters, timeSteps } from './layers.ts';

/** One direction. The state is cleared wherever `restarts`, [B, T], is 1. */
function lstm(p: Parameters, direction: 'forward' | 'backward', x: tf.Tensor, restarts: tf.Tensor): tf.Tensor {
  const [rows, length] = x.shape;
  const recurrent = p[`lstm.${direction}.recurrent`];
  const inputs = timeSteps(dense(p, `lstm.${direction}`, x));
  const keeps = timeSteps(tf.sub(1, restarts));
  const outputs: tf.Tensor[] = [];

  let hidden: tf.Tensor = tf.zeros([rows, recurrent.shape[0]]);
  let cell = hidden;
  for (let step = 0; step < length; step++) {
    const t = direction === 'forward' ? step : length - 1 - step;
    const gates = tf.add(inputs[t], tf.matMul(tf.mul(hidden, keeps[t]), recurrent));
    const [input, output, forget, candidate] = tf.split(gates, 4, 1);
    cell = tf.add(tf.mul(tf.sigmoid(forget), tf.mul(cell, keeps[t])), tf.mul(tf.sigmoid(input), tf.tanh(candidate)));
    outputs[t] = hidden = tf.mul(tf.sigmoid(output), tf.tanh(cell));
  }
  return tf.reshape(tf.concat(outputs, 1), [rows, length, -1]);
}

/** [B, T, in] → [B, T, 2 × lstm] */
export function biLstm(p: Parameters, x: tf.Tensor, { first, last }: Batch<tf.Tensor>): tf.Tensor {
  return tf.concat([lstm(p, 'forward', x, first), lstm(p, 'backward', x, last)], 2);
}

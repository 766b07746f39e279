import * as tf from '@tensorflow/tfjs';
import { mapValues } from '../../main/engine/runtime/arrays.ts';

tf.enableProdMode(); // Silences its advice to install a faster backend.

/** Runs a network function on plain TensorFlow.js: the reference for everything compiled. */
export async function runEagerly(run, inputs) {
  await tf.setBackend('cpu');
  const outputs = tf.tidy(() => run(mapValues(inputs, ({ data, shape }) => tf.tensor(data, shape))));
  return mapValues(outputs, (tensor) => ({ shape: tensor.shape, data: tensor.dataSync() }));
}

export const largest = (values) => values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);

export const largestDifference = (a, b) => largest(a.map((value, i) => value - b[i]));

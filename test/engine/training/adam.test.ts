import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';
import { adamStep, biasCorrection, newAdam, stateOf } from '../../../main/engine/training/adam.ts';

tf.enableProdMode();

test("Adam follows TensorFlow.js's, once a gradient's norm is clipped to 5", async () => {
  await tf.setBackend('cpu');
  const reference = tf.variable(tf.tensor([1, -2]), true, 'w');
  const optimiser = tf.train.adam(0.1, 0.9, 0.99, 1e-8);
  const [adam, weights] = [newAdam(), { w: { shape: [2], data: Float32Array.of(1, -2) } }];
  for (const [gradient, clipped = gradient] of [
    [[0.5, -1]],
    [
      [30, 40],
      [3, 4],
    ],
    [[-0.2, 0]],
  ]) {
    const rate = 0.1 * biasCorrection(++adam.steps);
    adamStep(stateOf({ weights, adam }), { w: { shape: [2], data: Float32Array.from(gradient) } }, () => rate);
    optimiser.applyGradients({ w: tf.tensor(clipped) });
  }
  expect([...weights.w.data]).toEqual([...reference.dataSync()].map((value) => expect.closeTo(value, 5)));
});

// The CRF's likelihood, for training; `tagging/decoder.ts` finds its best path. Both work on potentials, the
// exponentials of the scores, so that a step of the forward algorithm is one matrix product.
import * as tf from '@tensorflow/tfjs-core';
import { closesWord, legalTransitions, opensWord } from '../text/labels.ts';
import type { LabelledBatch } from './batch.ts';
import { timeSteps } from './layers.ts';

/** Keeps every legal path possible, so that no logarithm meets 0. */
const FLOOR = 1e-15;

/** [B, T, L] scores → potentials. Scaling one character's potentials alike leaves every p(Y|X) as it was. */
export function potentialsOf(scores: tf.Tensor): tf.Tensor {
  return tf.add(tf.softmax(scores), FLOOR);
}

type Sentences = Pick<LabelledBatch<tf.Tensor>, 'opens' | 'closes' | 'real'>;

/** log Z over the legal paths, summed over the batch's sentences. */
export function logPartition(potentials: tf.Tensor, transitions: tf.Tensor, batch: Sentences): tf.Tensor {
  const [rows, length, labels] = potentials.shape;
  const banned = (edge: tf.Tensor, allowed: (label: number) => boolean): tf.Tensor => {
    const others = Float32Array.from({ length: labels }, (_, label) => Number(!allowed(label)));
    return tf.mul(tf.reshape(edge, [rows, length, 1]), others);
  };
  const possible = tf.mul(tf.sub(1, banned(batch.opens, opensWord)), tf.sub(1, banned(batch.closes, closesWord)));
  const moves = tf.mul(tf.exp(transitions), tf.tensor(legalTransitions(labels), [labels, labels]));
  const firsts = timeSteps(batch.opens);

  // α is rescaled to sum to 1 at each step, and Z is the product of the scales.
  let alpha: tf.Tensor = tf.zeros([rows, labels]);
  const scales = timeSteps(tf.mul(potentials, possible)).map((potential, t) => {
    const arriving = tf.add(tf.mul(tf.matMul(alpha, moves), tf.sub(1, firsts[t])), firsts[t]);
    const unscaled = tf.mul(arriving, potential);
    const scale = tf.sum(unscaled, 1, true);
    alpha = tf.div(unscaled, scale);
    return scale;
  });
  return tf.sum(tf.mul(tf.log(tf.concat(scales, 1)), batch.real));
}

/** −log p(Y|X) for each character of the batch, on average. */
export function crfLoss(potentials: tf.Tensor, transitions: tf.Tensor, batch: LabelledBatch<tf.Tensor>): tf.Tensor {
  const chosen = tf.add(tf.sum(tf.mul(potentials, batch.gold), 2), tf.sub(1, batch.real)); // 1 on padding
  const goldScore = tf.add(tf.sum(tf.log(chosen)), tf.sum(tf.mul(transitions, batch.goldTransitions)));
  return tf.div(tf.sub(logPartition(potentials, transitions, batch), goldScore), tf.sum(batch.real));
}

/** The same without a CRF: each position is a guess of its own. Those at which `gold` is all 0 don't count. */
export function crossEntropy(potentials: tf.Tensor, gold: tf.Tensor): tf.Tensor {
  const counted = tf.sum(gold, 2);
  const chosen = tf.add(tf.sum(tf.mul(potentials, gold), 2), tf.sub(1, counted));
  return tf.neg(tf.div(tf.sum(tf.log(chosen)), tf.sum(counted)));
}

// The domain-mixed model (section 3.2), and each of its branches alone. Only training needs this file: for one domain
// type and one branch, `foldDomain` turns the weights into a vanilla model's.
import * as tf from '@tensorflow/tfjs-core';
import type { Architecture } from './architecture.ts';
import type { MixedBatch } from './batch.ts';
import { potentialsOf } from './crf.ts';
import { encoderOf } from './encoders/index.ts';
import { dense, IMPOSSIBLE, layerNorm, type Parameters } from './layers.ts';
import type { Network } from './networks.ts';
import { type Losses, taggingLoss, vanillaLosses } from './vanilla.ts';

export type MixedLoss = 'major' | 'auxiliary' | 'adversarial' | 'reconstruction';

/** The identity, with its gradient negated: what comes before learns to defeat what comes after. */
const reverseGradient = tf.customGrad((x) => ({ value: tf.clone(x as tf.Tensor), gradFunc: (dy) => tf.neg(dy) }));

/** e^dt, [B, E] */
const embeddingsOf = (p: Parameters, batch: MixedBatch<tf.Tensor>): tf.Tensor => tf.matMul(batch.domain, p.domains);

/** [B, T, H] × [B, E] → [B, T, H], affine in each argument. */
function biaffine(p: Parameters, name: string, x: tf.Tensor, domain: tf.Tensor): tf.Tensor {
  const [rows, , hidden] = x.shape;
  const weight = tf.reshape(dense(p, `${name}.matrix`, domain), [rows, hidden, hidden]);
  const bias = tf.reshape(dense(p, `${name}.offset`, domain), [rows, 1, hidden]);
  return tf.add(tf.matMul(x, weight), bias);
}

/** Equation 3: domain-aware features sampled from the invariant ones and the domain type. */
function reconstruct(p: Parameters, invariant: tf.Tensor, domain: tf.Tensor, noise: tf.Tensor): tf.Tensor {
  const mean = biaffine(p, 'mean', invariant, domain);
  const deviation = tf.exp(tf.mul(biaffine(p, 'logVariance', invariant, domain), 0.5));
  return layerNorm(p, 'sampleNorm', tf.add(mean, tf.mul(deviation, noise)));
}

/** The cross-entropy, for each sentence on average, of guessing its domain type from its mean representation. */
function adversarialLoss(p: Parameters, invariant: tf.Tensor, batch: MixedBatch<tf.Tensor>): tf.Tensor {
  const [rows] = invariant.shape;
  const averaging = tf.div(batch.sameSentence, tf.sum(batch.sameSentence, 2, true));
  // The classifier is linear, so averaging its logits is averaging its input.
  const logits = tf.matMul(averaging, dense(p, 'adversary', reverseGradient(invariant))); // [B, T, D]
  const guesses = potentialsOf(tf.add(logits, tf.mul(tf.sub(1, batch.knownDomains), IMPOSSIBLE)));
  const right = tf.sum(tf.mul(guesses, tf.reshape(batch.domain, [rows, 1, -1])), 2);
  return tf.neg(weightedMean(tf.log(right), tf.mul(batch.opens, batch.real)));
}

function weightedMean(values: tf.Tensor, weights: tf.Tensor): tf.Tensor {
  return tf.div(tf.sum(tf.mul(values, weights)), tf.sum(weights));
}

/** Equations 2 and 4: the domain-aware features, under the adapters V = Θ e^dt, and their loss. */
function awareBranch(
  p: Parameters,
  architecture: Architecture,
  batch: MixedBatch<tf.Tensor>,
): Record<'aware' | 'major', tf.Tensor> {
  const aware = encoderOf(architecture).encode(p, architecture, batch, tf.matMul(embeddingsOf(p, batch), p.generator));
  return { aware, major: taggingLoss(p, architecture, aware, batch) };
}

/** Equations 3 and 4: the same features, reconstructed from domain-invariant ones, and the two losses of those. */
function invariantBranch(
  p: Parameters,
  architecture: Architecture,
  batch: MixedBatch<tf.Tensor>,
): Record<'reconstructed' | 'auxiliary' | 'adversarial', tf.Tensor> {
  const invariant = encoderOf(architecture).encode(p, architecture, batch, p.adapters);
  const reconstructed = reconstruct(p, invariant, embeddingsOf(p, batch), batch.noise);
  const auxiliary = taggingLoss(p, architecture, reconstructed, batch);
  return { reconstructed, auxiliary, adversarial: adversarialLoss(p, invariant, batch) };
}

export function mixedLosses(
  p: Parameters,
  architecture: Architecture,
  batch: MixedBatch<tf.Tensor>,
): Losses<MixedLoss> {
  const { aware, major } = awareBranch(p, architecture, batch);
  const { reconstructed, auxiliary, adversarial } = invariantBranch(p, architecture, batch);
  const reconstruction = weightedMean(tf.mean(tf.square(tf.sub(aware, reconstructed)), 2), batch.real); // L_mse

  // Equation 5
  const total = tf.add(tf.add(major, auxiliary), tf.mul(batch.lambda, tf.add(adversarial, reconstruction)));
  return { total, major, auxiliary, adversarial, reconstruction };
}

type MixedObjective = (
  p: Parameters,
  architecture: Architecture,
  batch: MixedBatch<tf.Tensor>,
) => Losses<never> & Partial<Record<MixedLoss, tf.Tensor>>;

/** Each network keeps the terms of equation 5 that its branches have. */
export const OBJECTIVES: Record<Network, MixedObjective> = {
  vanilla(p, architecture, batch) {
    const { total } = vanillaLosses(p, architecture, batch);
    return { total, major: total };
  },
  pgn(p, architecture, batch) {
    const { major } = awareBranch(p, architecture, batch);
    return { total: major, major };
  },
  var(p, architecture, batch) {
    const { auxiliary, adversarial } = invariantBranch(p, architecture, batch);
    return { total: tf.add(auxiliary, tf.mul(batch.lambda, adversarial)), auxiliary, adversarial };
  },
  mixed: mixedLosses,
};

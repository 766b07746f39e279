// The main paper's basic model (section 2), ADBERT-BiLSTM-CRF, with the second paper's parts.
import * as tf from '@tensorflow/tfjs-core';
import type { Architecture } from './architecture.ts';
import type { Batch, LabelledBatch } from './batch.ts';
import { biLstm } from './bilstm.ts';
import { crfLoss, crossEntropy, potentialsOf } from './crf.ts';
import { encoderOf } from './encoders/index.ts';
import { gate, languageStates } from './language.ts';
import { dense, layerNorm, type Parameters } from './layers.ts';
import { projectedLexicon, recurrentLexicon } from './lexicon.ts';

/** `total` is what training lowers. The others are its parts, for display. */
export type Losses<Part extends string> = Record<Part | 'total', tf.Tensor>;

/** Character representations [B, T, H] → each label's potential [B, T, L]. */
function head(
  p: Parameters,
  architecture: Architecture,
  representations: tf.Tensor,
  batch: Batch<tf.Tensor>,
): tf.Tensor {
  const { features, languageModels } = architecture;
  let x = representations;
  if (features === 'all') x = tf.concat([x, projectedLexicon(p, batch)], 2);
  if (architecture.lstm > 0) x = biLstm(p, 'lstm', x, batch, encoderOf(architecture).normalised);
  if (features === 'places' || features === 'ngrams') x = tf.concat([x, recurrentLexicon(p, features, batch)], 2);
  if (languageModels === 'concatenated') x = tf.concat([x, languageStates(p, batch)], 2);
  if (languageModels === 'gated') x = gate(p, x, languageStates(p, batch));
  return potentialsOf(dense(p, 'emission', x));
}

/** Weights that `foldDomain` took from a variational branch put equation 3's μ after the encoder. */
function represent(p: Parameters, architecture: Architecture, batch: Batch<tf.Tensor>): tf.Tensor {
  const encoded = encoderOf(architecture).encode(p, architecture, batch, p.adapters);
  return 'mean.weight' in p ? layerNorm(p, 'sampleNorm', dense(p, 'mean', encoded)) : encoded;
}

/** What tagging reads. */
export function potentials(p: Parameters, architecture: Architecture, batch: Batch<tf.Tensor>): tf.Tensor {
  return head(p, architecture, represent(p, architecture, batch), batch);
}

/** −log p(Y|X) when the head reads these representations. */
export function taggingLoss(
  p: Parameters,
  architecture: Architecture,
  representations: tf.Tensor,
  batch: LabelledBatch<tf.Tensor>,
): tf.Tensor {
  const scored = head(p, architecture, tf.mul(representations, batch.dropout), batch);
  return architecture.output === 'crf' ? crfLoss(scored, p.transitions, batch) : crossEntropy(scored, batch.gold);
}

export function vanillaLosses(
  p: Parameters,
  architecture: Architecture,
  batch: LabelledBatch<tf.Tensor>,
): Losses<never> {
  return { total: taggingLoss(p, architecture, represent(p, architecture, batch), batch) };
}

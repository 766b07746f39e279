// The main paper's basic model (section 2), ADBERT-BiLSTM-CRF, and the parts that the second paper puts beside it.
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
function head(p: Parameters, sizes: Architecture, representations: tf.Tensor, batch: Batch<tf.Tensor>): tf.Tensor {
  const { features, languageModels } = sizes;
  let x = representations;
  if (features === 'all') x = tf.concat([x, projectedLexicon(p, batch)], 2);
  if (sizes.lstm > 0) x = biLstm(p, 'lstm', x, batch, encoderOf(sizes).normalised);
  if (features === 'places' || features === 'ngrams') x = tf.concat([x, recurrentLexicon(p, features, batch)], 2);
  if (languageModels === 'concatenated') x = tf.concat([x, languageStates(p, batch)], 2);
  if (languageModels === 'gated') x = gate(p, x, languageStates(p, batch));
  return potentialsOf(dense(p, 'emission', x));
}

/** What tagging reads. Weights that `foldDomain` took from a variational branch put equation 3's μ before the head. */
export function potentials(p: Parameters, sizes: Architecture, batch: Batch<tf.Tensor>): tf.Tensor {
  const encoded = encoderOf(sizes).encode(p, sizes, batch, p.adapters);
  return head(p, sizes, 'mean.weight' in p ? layerNorm(p, 'sampleNorm', dense(p, 'mean', encoded)) : encoded, batch);
}

/** −log p(Y|X) when the head reads these representations. */
export function taggingLoss(
  p: Parameters,
  sizes: Architecture,
  representations: tf.Tensor,
  batch: LabelledBatch<tf.Tensor>,
): tf.Tensor {
  const scored = head(p, sizes, tf.mul(representations, batch.dropout), batch);
  return sizes.output === 'crf' ? crfLoss(scored, p.transitions, batch) : crossEntropy(scored, batch.gold);
}

export function vanillaLosses(p: Parameters, sizes: Architecture, batch: LabelledBatch<tf.Tensor>): Losses<never> {
  return { total: taggingLoss(p, sizes, encoderOf(sizes).encode(p, sizes, batch, p.adapters), batch) };
}

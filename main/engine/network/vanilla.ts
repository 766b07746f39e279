// The paper's basic model (section 2): ADBERT-BiLSTM-CRF, with lexicon features beside the encoder's output.
import * as tf from '@tensorflow/tfjs-core';
import type { Architecture } from './architecture.ts';
import type { Batch, LabelledBatch } from './batch.ts';
import { biLstm } from './bilstm.ts';
import { crfLoss, potentialsOf } from './crf.ts';
import { encode } from './encoder.ts';
import { dense, gelu, type Parameters } from './layers.ts';

/** `total` is what training lowers. The others are its parts, for display. */
export type Losses<Part extends string> = Record<Part | 'total', tf.Tensor>;

/** Character representations [B, T, H] → the CRF's potentials [B, T, L]. */
function head(p: Parameters, representations: tf.Tensor, batch: Batch<tf.Tensor>): tf.Tensor {
  const lexicon = gelu(dense(p, 'lexicon', batch.lexiconFeatures));
  return potentialsOf(dense(p, 'emission', biLstm(p, tf.concat([representations, lexicon], 2), batch)));
}

export function potentials(p: Parameters, sizes: Architecture, batch: Batch<tf.Tensor>): tf.Tensor {
  return head(p, encode(p, sizes, batch, p.adapters), batch);
}

/** −log p(Y|X) when the BiLSTM-CRF reads these representations. */
export function taggingLoss(p: Parameters, representations: tf.Tensor, batch: LabelledBatch<tf.Tensor>): tf.Tensor {
  return crfLoss(head(p, tf.mul(representations, batch.dropout), batch), p.transitions, batch);
}

export function vanillaLosses(p: Parameters, sizes: Architecture, batch: LabelledBatch<tf.Tensor>): Losses<never> {
  return { total: taggingLoss(p, encode(p, sizes, batch, p.adapters), batch) };
}

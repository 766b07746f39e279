// The two ways in which lexicon features reach the tagger.
import * as tf from '@tensorflow/tfjs-core';
import type { Batch } from './batch.ts';
import { biLstm } from './bilstm.ts';
import { LEARNED_ROLES, LEXICON_FEATURES, STARTS } from './feature-layout.ts';
import { dense, gelu, type Parameters } from './layers.ts';

/** How many numbers each of the second paper's two kinds has. A character's features open with them, in this order. */
export const NARROW_FEATURES = { places: STARTS, ngrams: LEARNED_ROLES - STARTS };

/** What the second paper adds to each count, for the words that a lexicon lacks. */
const SMOOTHING = 0.1;

/** Ours: all of the features through one dense layer, [B, T, lexicon]. */
export function projectedLexicon(p: Parameters, { lexiconFeatures }: Batch<tf.Tensor>): tf.Tensor {
  return gelu(dense(p, 'lexicon', lexiconFeatures));
}

/** The second paper's: four or eight of them through a BiLSTM of their own, [B, T, 2 × lexicon]. */
export function recurrentLexicon(p: Parameters, kind: 'places' | 'ngrams', batch: Batch<tf.Tensor>): tf.Tensor {
  const widths = [NARROW_FEATURES.places, NARROW_FEATURES.ngrams, LEXICON_FEATURES - LEARNED_ROLES];
  const [places, ngrams] = tf.split(batch.lexiconFeatures, widths, 2);
  return biLstm(p, 'lexicon', kind === 'places' ? tf.add(places, SMOOTHING) : ngrams, batch);
}

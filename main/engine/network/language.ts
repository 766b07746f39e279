// The second paper's forward and backward character language models, and the gate by which they join the tagger.
import * as tf from '@tensorflow/tfjs-core';
import type { Batch, LanguageBatch } from './batch.ts';
import { biLstm } from './bilstm.ts';
import { crossEntropy, potentialsOf } from './crf.ts';
import { dense, type Parameters } from './layers.ts';
import type { Losses } from './vanilla.ts';

/** [B, T, 2 × language]. The first half has read the sentence up to each character, and the second back to it. */
export function languageStates(p: Parameters, batch: Batch<tf.Tensor>): tf.Tensor {
  return biLstm(p, 'language', tf.gather(p['language.symbols'], batch.symbols), batch);
}

/** For pre-training: one model guesses the next character, and the other the one before. */
export function languageLosses(p: Parameters, batch: LanguageBatch<tf.Tensor>): Losses<'forward' | 'backward'> {
  const [ahead, behind] = tf.split(languageStates(p, batch), 2, 2);
  const forward = crossEntropy(potentialsOf(dense(p, 'guess.next', ahead)), batch.next);
  const backward = crossEntropy(potentialsOf(dense(p, 'guess.previous', behind)), batch.previous);
  return { total: tf.add(forward, backward), forward, backward };
}

/** One step of a GRU, whose state is the tagger's and whose input is the language models'. */
export function gate(p: Parameters, state: tf.Tensor, input: tf.Tensor): tf.Tensor {
  const both = tf.concat([state, input], 2);
  const update = tf.sigmoid(dense(p, 'gate.update', both));
  const reset = tf.sigmoid(dense(p, 'gate.reset', both));
  const candidate = tf.tanh(dense(p, 'gate.candidate', tf.concat([tf.mul(reset, state), input], 2)));
  return tf.add(state, tf.mul(update, tf.sub(candidate, state))); // (1 − update) × state + update × candidate
}

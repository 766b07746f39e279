// A small transformer that is trained here. It reads the lexicon features too, to weigh them against the context.
import * as tf from '@tensorflow/tfjs-core';
import { floats, type Weights } from '../../runtime/arrays.ts';
import type { Architecture } from '../architecture.ts';
import { type Batch, BIGRAMS } from '../batch.ts';
import { LEXICON_FEATURES } from '../feature-layout.ts';
import { dense, type Parameters } from '../layers.ts';
import { densePlan, evenPlan, type WeightPlan } from '../weight-plan.ts';
import type { Donor, Encoder } from './encoder.ts';
import { EMBEDDING_SCALE, SYMBOLS } from './table.ts';
import { partName, POSITIONS, transform, transformerPlan } from './transformer.ts';

const [LEXICON, BIGRAM_TABLE, BIGRAM_MIX] = ['encoder.lexicon', 'encoder.bigrams', 'encoder.bigramMix'];
/** The attention logit that a head gives its neighbour at first. */
const PREFERENCE = 5;

const readsLexicon = ({ features }: Architecture): boolean => features === 'all';

export const compact: Encoder = {
  normalised: true,
  plan: (architecture, symbols) => transformerPlan(architecture, symbols, inputPlan(architecture)),
  encode: (p, architecture, batch, adapters) =>
    transform(p, architecture, batch, adapters, inputs(p, architecture, batch)),
  start: attendLocally,
  borrow,
};

function inputPlan(architecture: Architecture): WeightPlan {
  const { hidden, bigrams } = architecture;
  return {
    ...(readsLexicon(architecture) && densePlan(LEXICON, { shape: [LEXICON_FEATURES, hidden] })),
    // The table starts at 0, so a bigram that training never meets has no effect.
    ...(bigrams && { [BIGRAM_TABLE]: { shape: [BIGRAMS, bigrams] }, ...evenPlan(BIGRAM_MIX, 2 * bigrams, hidden) }),
  };
}

/** What is added to the characters' embeddings, each [B, T, H]. Bigrams cost memory, but hardly any arithmetic. */
function inputs(p: Parameters, architecture: Architecture, batch: Batch<tf.Tensor>): tf.Tensor[] {
  const added = readsLexicon(architecture) ? [dense(p, LEXICON, batch.lexiconFeatures)] : [];
  if (!architecture.bigrams) return added;
  const both = [batch.bigramsBefore, batch.bigramsAfter].map((bigrams) => tf.gather(p[BIGRAM_TABLE], bigrams));
  return [...added, dense(p, BIGRAM_MIX, tf.concat(both, 2))];
}

/** An encoder that loses its lexicon input gets that input's mean instead, the same for every character. */
function borrow({ architecture: donated, weights, usualFeatures }: Donor, architecture: Architecture): Weights {
  const { window, hidden } = architecture;
  const {
    [`${LEXICON}.weight`]: matrix = floats([LEXICON_FEATURES, hidden]),
    [`${LEXICON}.bias`]: bias = floats([hidden]),
  } = weights;
  const lost =
    readsLexicon(donated) && !readsLexicon(architecture)
      ? bias.data.map((start, h) =>
          usualFeatures.reduce((sum, mean, f) => sum + mean * matrix.data[f * hidden + h], start),
        )
      : new Float32Array(hidden);
  const positions = weights[POSITIONS].data.subarray(0, window * hidden).map((value, i) => value + lost[i % hidden]);
  return {
    ...weights,
    [`${LEXICON}.weight`]: matrix,
    [`${LEXICON}.bias`]: bias,
    [POSITIONS]: { shape: [window, hidden], data: positions },
  };
}

/** How many of the embeddings' last dimensions start out holding the position alone: a sine and cosine per wave. */
export function positionWidth({ window, hidden, heads }: Architecture): number {
  return 2 * Math.floor(Math.min(window / 2, hidden / heads) / 2);
}

/**
 * A new encoder takes thousands of steps to discover that neighbours matter. After this, heads 0, 1, 2, 3 … look at the
 * characters at −1, +1, −2, +2 … from the first step. Training may undo all of it.
 */
function attendLocally(weights: Weights, architecture: Architecture): void {
  const { hidden, heads, window } = architecture;
  const waves = positionWidth(architecture) / 2;
  const gain = Math.sqrt((PREFERENCE * Math.sqrt(hidden / heads)) / (2 * waves));
  const symbols = weights[SYMBOLS].data;
  for (let end = hidden; end <= symbols.length; end += hidden) symbols.fill(0, end - 2 * waves, end);

  for (let wave = 0; wave < waves; wave++) {
    // Summed over these frequencies, cos(frequency × distance) is 0 at every short distance but 0.
    const frequency = (Math.PI * (wave + 0.5)) / waves;
    const source = hidden - 2 * (wave + 1);
    for (let t = 0; t < window; t++) {
      const point = [Math.cos, Math.sin].map((part) => Math.SQRT2 * EMBEDDING_SCALE * part(frequency * t));
      weights[POSITIONS].data.set(point, t * hidden + source);
    }
    for (let layer = 0; layer < architecture.layers; layer++) {
      for (let head = 0; head < heads; head++) {
        const offset = (head % 2 === 0 ? -1 : 1) * (1 + (head >> 1));
        const at = source * hidden + head * (hidden / heads) + 2 * wave;
        rotate(weights[`${partName(layer, 'query')}.weight`].data, at, hidden, frequency * offset, gain);
        rotate(weights[`${partName(layer, 'key')}.weight`].data, at, hidden, 0, gain);
      }
    }
  }
}

/** Writes a 2 × 2 rotation into a matrix of this width. */
function rotate(matrix: Float32Array, at: number, width: number, angle: number, gain: number): void {
  const [cos, sin] = [gain * Math.cos(angle), gain * Math.sin(angle)];
  matrix.set([cos, sin], at);
  matrix.set([-sin, cos], at + width);
}

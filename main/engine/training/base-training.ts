// Trains all of a vanilla model's weights on a source corpus. It yields after each step; callers report and save.
import type * as tf from '@tensorflow/tfjs-core';
import type { LabelledBatch } from '../network/batch.ts';
import { vanillaWeights } from '../network/parameters.ts';
import { vanillaLosses } from '../network/vanilla.ts';
import { Random } from '../random.ts';
import type { RuntimeOptions } from '../runtime/compile.ts';
import { Alphabet } from '../tagging/alphabet.ts';
import { LEXICON_FEATURES } from '../tagging/lexicon-features.ts';
import type { Model } from '../tagging/tagger.ts';
import type { WordList } from '../tagging/word-list.ts';
import { type AdamState, adamStep } from './adam.ts';
import { BatchMaker, type Row } from './batches.ts';
import { piecesOf } from './examples.ts';
import { GradientStep } from './gradients.ts';
import { attendLocally } from './local-attention.ts';
import type { Embeddings } from './pretrained.ts';
import type { Recipe } from './recipe.ts';
import { cycle, packRows } from './rows.ts';
import type { SourceCorpus } from './source-corpus.ts';

export interface TrainingStep {
  step: number;
  steps: number;
  loss: number;
}

/** The share of the steps over which the learning rate rises, before it falls in a straight line to 0. */
const WARM_UP = 0.02;

export function newModel(
  source: SourceCorpus,
  recipe: Recipe,
  generalLexicon: WordList,
  pretrained: Embeddings,
): Model {
  const { architecture } = recipe;
  const { tags, punctuationTags } = source;
  const symbols = [...new Set([...source.symbols, ...pretrained.keys()])].sort().join('');
  const alphabet = new Alphabet(symbols);
  const inventory = { symbols: alphabet.size, tags: tags.length, lexiconFeatures: LEXICON_FEATURES };
  const weights = vanillaWeights(architecture, inventory, new Random(recipe.seed, 'weights'));
  for (const [symbol, vector] of pretrained) {
    weights['encoder.symbols'].data.set(vector, alphabet.indexOf(symbol) * architecture.hidden);
  }
  attendLocally(weights, architecture);
  return { architecture, alphabet: symbols, tags, punctuationTags, generalLexicon, weights };
}

/** Changes `model.weights` and `adam` in place. Given both as they were at some step, it goes on from there. */
export async function* trainBase(
  model: Model,
  adam: AdamState,
  source: SourceCorpus,
  recipe: Recipe,
  options: RuntimeOptions,
): AsyncGenerator<TrainingStep> {
  const { architecture, weights } = model;
  const pieces = source.parts.flatMap(({ name, examples }) => {
    const once = examples.flatMap((example) => piecesOf(example, architecture.window));
    return Array.from({ length: recipe.repeat[name] ?? 1 }, () => once).flat();
  });
  const characters = pieces.reduce((sum, { symbols }) => sum + symbols.length, 0);
  const steps = Math.max(
    Math.ceil((recipe.epochs * characters) / (recipe.rows * architecture.window)),
    recipe.leastSteps,
  );

  const rows = packRows(cycle(pieces, new Random(recipe.seed, 'order')), architecture.window);
  const nextRows = (): Row[] => Array.from({ length: recipe.rows }, () => ({ examples: rows.next().value }));
  for (let step = 0; step < adam.steps; step++) nextRows();

  const batches = new BatchMaker(model, source.vocabulary, recipe.dropout);
  const gradientStep = new GradientStep(
    (inputs) => vanillaLosses(inputs, architecture, inputs as Record<keyof LabelledBatch<never>, tf.Tensor>),
    Object.keys(weights),
    options,
  );
  try {
    for (let step = adam.steps + 1; step <= steps; step++) {
      const batch = batches.make(nextRows(), new Random(recipe.seed, 'noise', step));
      const { losses, gradients } = await gradientStep.run({ ...weights, ...batch });
      const rate = recipe.learningRate * Math.min(step / (WARM_UP * steps), (steps + 1 - step) / steps);
      adamStep(adam, weights, gradients, () => rate);
      yield { step, steps, loss: losses.total };
    }
  } finally {
    await gradientStep.close();
  }
}

// One round of teaching's training. Its numbers were chosen on held-out thirds of checked files.
import type * as tf from '@tensorflow/tfjs-core';
import { roomIn } from '../../network/architecture.ts';
import type { LabelledBatch } from '../../network/batch.ts';
import { trains } from '../../network/parameters.ts';
import { vanillaLosses } from '../../network/vanilla.ts';
import type { RuntimeOptions } from '../../runtime/compile.ts';
import { WordLists } from '../../tagging/listed-words.ts';
import type { Model } from '../../tagging/tagger.ts';
import type { UserWords } from '../../text/tokens.ts';
import { newAdam } from '../../training/adam.ts';
import { BatchMaker } from '../../training/batches.ts';
import { type Example, piecesOf } from '../../training/examples.ts';
import { type TrainingStage, type TrainingStep, trainStages } from '../../training/loop.ts';
import { type GivenRecipe, recipeSchema } from '../../training/recipe.ts';

export const ROWS = 8;

/** A character or a pair of them is seldom met, and the output layer is new, so these take longer steps. */
const RATES = { 'encoder.symbols': 3, 'encoder.bigrams': 5, emission: 2, transitions: 2 };

export const ROUNDS = {
  checked: { learningRate: 0.003 },
  practice: { learningRate: 0.002, dropout: { symbols: 0.08, vectors: 0.05, elements: 0.2 } },
} satisfies Record<string, GivenRecipe>;

export interface Course {
  model: Model;
  /** Whether it may change the weight of this name. */
  isOwn(name: string): boolean;
  /** The checked sentences' words. */
  words: string[];
  userWords: UserWords;
  seed: number;
}

/** Changes the model's weights in place, and yields after each step. */
export function train(
  { model, isOwn, words, userWords, seed }: Course,
  round: keyof typeof ROUNDS,
  examples: Example[],
  steps: number,
  options: RuntimeOptions,
): AsyncGenerator<TrainingStep> {
  const { architecture, weights } = model;
  const recipe = recipeSchema.parse({ ...ROUNDS[round], architecture, seed, rows: ROWS, rates: RATES });
  // The general lexicon fits these words no better than it will fit the book's, so none is hidden for being rare.
  const batches = new BatchMaker(model, new Map(words.map((word) => [word, Infinity])), recipe.dropout);
  const learnedWords = new WordLists([], model.learnedWords, userWords).words;
  const stage: TrainingStage = {
    steps,
    learningRate: recipe.learningRate,
    objective: (inputs) => vanillaLosses(inputs, architecture, inputs as Record<keyof LabelledBatch<never>, tf.Tensor>),
    trains: (name) => isOwn(name) && trains(architecture, true)(name),
    examples: examples.flatMap((example) => piecesOf(example, roomIn(architecture))),
    batchOf: (rows, random) => ({
      ...batches.make(
        rows.map((row) => ({ examples: row, learnedWords })),
        random,
      ),
    }),
  };
  return trainStages([stage], { weights, adam: newAdam() }, recipe, options);
}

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
import type { Standard } from './standard.ts';

export const ROWS = 8;

const LEARNING_RATE = 0.003;
const WARM_UP = 0.1;
/** With fewer checked words than this the rate is lower, or the model would lose more than they can teach. */
const ENOUGH_WORDS = 5000;
/** What the output layer's rate is multiplied by. One for new tags has much to learn from however few words. */
const OUTPUT_RATE = { usual: 2, most: 10 };
/** A character or a pair of them is seldom met. */
const TABLE_RATES = { 'encoder.symbols': 3, 'encoder.bigrams': 5 };

const DROPOUT = { checked: {}, practice: { symbols: 0.08, vectors: 0.05, elements: 0.2 } };

export interface Course {
  model: Model;
  /** Whether it may change the weight of this name. */
  isOwn(name: string): boolean;
  standard: Standard;
  userWords: UserWords;
  seed: number;
}

function ratesFor({ vocabulary, extendsBase }: Standard): GivenRecipe {
  const words = [...vocabulary.values()].reduce((sum, count) => sum + count, 0);
  const share = Math.min(1, words / ENOUGH_WORDS);
  const output = extendsBase ? OUTPUT_RATE.usual : Math.min(OUTPUT_RATE.usual / share, OUTPUT_RATE.most);
  return {
    learningRate: LEARNING_RATE * Math.sqrt(share),
    rates: { ...TABLE_RATES, emission: output, transitions: output },
  };
}

/** Changes the model's weights in place, and yields after each step. */
export function train(
  { model, isOwn, standard, userWords, seed }: Course,
  round: keyof typeof DROPOUT,
  examples: Example[],
  steps: number,
  options: RuntimeOptions,
): AsyncGenerator<TrainingStep> {
  const { architecture, weights } = model;
  const recipe = recipeSchema.parse({ ...ratesFor(standard), architecture, seed, rows: ROWS, dropout: DROPOUT[round] });
  // The general lexicon fits these words no better than it will fit the book's, so none is hidden for being rare.
  const batches = new BatchMaker(
    model,
    new Map(Array.from(standard.vocabulary.keys(), (word) => [word, Infinity])),
    recipe.dropout,
  );
  const learnedWords = new WordLists([], model.learnedWords, userWords).words;
  const stage: TrainingStage = {
    steps,
    learningRate: recipe.learningRate,
    warmUp: WARM_UP,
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

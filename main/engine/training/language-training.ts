// Pre-trains the forward and backward language models on raw text.
import type * as tf from '@tensorflow/tfjs-core';
import { type Architecture, frameOf, roomIn } from '../network/architecture.ts';
import type { LanguageBatch } from '../network/batch.ts';
import { languageLosses } from '../network/language.ts';
import { type Inventory, isLanguageWeight } from '../network/parameters.ts';
import { evenPlan, type WeightPlan } from '../network/weight-plan.ts';
import { floats, type NdArray } from '../runtime/arrays.ts';
import { Alphabet } from '../tagging/alphabet.ts';
import { pack } from '../tagging/rows.ts';
import type { Model } from '../tagging/tagger.ts';
import { tally } from '../tally.ts';
import { exampleOf, piecesOf } from './examples.ts';
import type { TrainingStage } from './loop.ts';
import type { Recipe } from './recipe.ts';

/** C: the models guess among the text's commonest characters, and one class for all the others. */
const MOST_CLASSES = 2000;
const OTHER = 0;

/** The two layers that make the guesses. Only pre-training needs them. */
export const isGuessWeight = (name: string): boolean => name.startsWith('guess.');

export function guessPlan({ languageModels, language }: Architecture, { symbols }: Inventory): WeightPlan {
  if (languageModels === 'none') return {};
  const classes = Math.min(symbols, MOST_CLASSES);
  return { ...evenPlan('guess.next', language, classes), ...evenPlan('guess.previous', language, classes) };
}

/** Returns a function that makes a batch from rows of sentences. All are in the model's view. */
export function languageBatcher(model: Model, text: string[]): (rows: string[][]) => LanguageBatch<NdArray> {
  const { architecture } = model;
  const alphabet = new Alphabet(model.alphabet);
  const counts = new Map<number, number>();
  for (const symbols of text) for (const index of alphabet.indicesOf(symbols)) tally(counts, index);
  const [classes] = model.weights['guess.next.bias'].shape;
  const commonest = [...counts].sort(([, a], [, b]) => b - a).slice(0, classes - 1);
  const classOf = new Map(commonest.map(([index], rank) => [index, 1 + rank]));

  return (rows) => {
    const encoded = rows.map((row) =>
      row.map((symbols) => ({ indices: alphabet.indicesOf(symbols), features: new Float32Array() })),
    );
    const batch = pack(encoded, architecture.window, frameOf(architecture));
    const { shape, data: indices } = batch.symbols;
    const [next, previous] = [floats([...shape, classes]), floats([...shape, classes])];
    for (let at = 0; at < indices.length; at++) {
      if (batch.last.data[at]) continue;
      next.data[at * classes + (classOf.get(indices[at + 1]) ?? OTHER)] = 1;
      previous.data[(at + 1) * classes + (classOf.get(indices[at]) ?? OTHER)] = 1;
    }
    return { ...batch, next, previous };
  };
}

export function languageStage(model: Model, text: string[], { pretraining }: Recipe): TrainingStage {
  const batchOf = languageBatcher(model, text);
  // With each symbol a word, a long sentence is cut as a labelled one would be.
  const sentences = text.map((symbols) => exampleOf(Array.from(symbols, (symbol) => [symbol, 0])));
  return {
    ...pretraining,
    objective: (inputs) => languageLosses(inputs, inputs as Record<keyof LanguageBatch<never>, tf.Tensor>),
    trains: (name) => isLanguageWeight(name) || isGuessWeight(name),
    examples: sentences
      .flatMap((sentence) => piecesOf(sentence, roomIn(model.architecture)))
      .filter(({ symbols }) => symbols.length > 1),
    batchOf: (rows) => ({ ...batchOf(rows.map((row) => row.map(({ symbols }) => symbols))) }),
  };
}

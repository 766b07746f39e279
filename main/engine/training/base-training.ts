// Trains a vanilla model on a source corpus, after its language models if it has any.
import type * as tf from '@tensorflow/tfjs-core';
import { frameOf, roomIn } from '../network/architecture.ts';
import type { LabelledBatch } from '../network/batch.ts';
import { trains } from '../network/parameters.ts';
import { vanillaLosses } from '../network/vanilla.ts';
import { Random } from '../random.ts';
import type { RuntimeOptions } from '../runtime/compile.ts';
import type { Model } from '../tagging/tagger.ts';
import type { AdamState } from './adam.ts';
import { BatchMaker } from './batches.ts';
import { coiner } from './coinage.ts';
import { type Example, piecesOf } from './examples.ts';
import { isGuessWeight, languageStage } from './language-training.ts';
import { type TrainingStage, type TrainingStep, trainStages } from './loop.ts';
import type { Recipe } from './recipe.ts';
import type { SourceCorpus } from './source-corpus.ts';

/** What an epoch reads, cut to fit the window. */
function epochOf({ parts }: SourceCorpus, { architecture, repeat, seed }: Recipe): Example[] {
  return parts.flatMap(({ name, examples }) => {
    const once = examples.flatMap((example) => piecesOf(example, roomIn(architecture)));
    const times = repeat[name] ?? 1;
    const part = new Random(seed, 'part', name).shuffled(once).slice(0, Math.ceil((times % 1) * once.length));
    return [...Array.from({ length: Math.floor(times) }, () => once), part].flat();
  });
}

function stepsOver(epoch: Example[], { architecture, packed, epochs, rows, leastSteps }: Recipe): number {
  const positions = epoch.reduce((sum, { symbols }) => sum + symbols.length + 2 * frameOf(architecture), 0);
  const rowsFilled = packed ? positions / architecture.window : epoch.length;
  return Math.max(Math.ceil((epochs * rowsFilled) / rows), leastSteps);
}

function taggingStage(model: Model, source: SourceCorpus, recipe: Recipe): TrainingStage {
  const { architecture } = model;
  const examples = epochOf(source, recipe);
  const coin = coiner(source, recipe.coinage);
  const batches = new BatchMaker(model, source.vocabulary, recipe.dropout);
  return {
    steps: recipe.steps ?? stepsOver(examples, recipe),
    learningRate: recipe.learningRate,
    objective: (inputs) => vanillaLosses(inputs, architecture, inputs as Record<keyof LabelledBatch<never>, tf.Tensor>),
    trains: (name) => trains(architecture, recipe.fineTune)(name) && !isGuessWeight(name),
    examples,
    batchOf(rows, random) {
      const coined = rows.map((row) => ({ examples: row.map((example) => coin(example, random)) }));
      return { ...batches.make(coined, random) };
    },
  };
}

/** Changes `model.weights` and `adam` in place. Given both as they were at some step, it goes on from there. */
export function trainBase(
  model: Model,
  adam: AdamState,
  source: SourceCorpus,
  recipe: Recipe,
  options: RuntimeOptions,
): AsyncGenerator<TrainingStep> {
  const before = model.architecture.languageModels === 'none' ? [] : [languageStage(model, source.raw, recipe)];
  const stages = [...before, taggingStage(model, source, recipe)];
  return trainStages(stages, { weights: model.weights, adam }, recipe, options);
}

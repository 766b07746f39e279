// Trains a vanilla model on a source corpus. It yields after each step; callers report and save.
import type * as tf from '@tensorflow/tfjs-core';
import { frameOf, roomIn } from '../network/architecture.ts';
import type { LabelledBatch } from '../network/batch.ts';
import { ownWeights, splitWeights } from '../network/parameters.ts';
import { vanillaLosses } from '../network/vanilla.ts';
import { Random } from '../random.ts';
import type { RuntimeOptions } from '../runtime/compile.ts';
import type { Model } from '../tagging/tagger.ts';
import type { AdamState } from './adam.ts';
import { BatchMaker } from './batches.ts';
import { coiner } from './coinage.ts';
import { type Example, piecesOf } from './examples.ts';
import type { Recipe } from './recipe.ts';
import { cycle, packRows } from './rows.ts';
import type { SourceCorpus } from './source-corpus.ts';
import { Trainer } from './trainer.ts';

export interface TrainingStep {
  step: number;
  steps: number;
  loss: number;
}

/** The share of the steps over which the learning rate rises, before it falls in a straight line to 0. */
const WARM_UP = 0.02;

/** What an epoch reads, cut to fit the window. */
function epochOf({ parts }: SourceCorpus, { architecture, repeat, seed }: Recipe): Example[] {
  return parts.flatMap(({ name, examples }) => {
    const once = examples.flatMap((example) => piecesOf(example, roomIn(architecture)));
    const times = repeat[name] ?? 1;
    const part = new Random(seed, 'part', name).shuffled(once).slice(0, Math.ceil((times % 1) * once.length));
    return [...Array.from({ length: Math.floor(times) }, () => once), part].flat();
  });
}

/**
 * Changes `model.weights` and `adam` in place: they are current when it ends or is left, and after a step's `writeBack`.
 * Given both as they were at some step, it goes on from there.
 */
export async function* trainBase(
  model: Model,
  adam: AdamState,
  source: SourceCorpus,
  recipe: Recipe,
  options: RuntimeOptions,
): AsyncGenerator<TrainingStep & { writeBack(): Promise<void> }> {
  const { architecture } = model;
  const weights = ownWeights(architecture, model.weights);
  const pieces = epochOf(source, recipe);
  const positions = pieces.reduce((sum, { symbols }) => sum + symbols.length + 2 * frameOf(architecture), 0);
  const steps = Math.max(
    Math.ceil((recipe.epochs * positions) / (recipe.rows * architecture.window)),
    recipe.leastSteps,
  );

  const rows = packRows(cycle(pieces, new Random(recipe.seed, 'order')), architecture);
  const nextRows = (): Example[][] => Array.from({ length: recipe.rows }, () => rows.next().value);
  for (let step = 0; step < adam.steps; step++) nextRows();

  const coin = coiner(source, recipe.coinage);
  const batches = new BatchMaker(model, source.vocabulary, recipe.dropout);
  const factorOf = (name: string): number =>
    Object.entries(recipe.rates).find(([start]) => name.startsWith(start))?.[1] ?? 1;
  const trainer = new Trainer(
    {
      objective: (inputs) =>
        vanillaLosses(inputs, architecture, inputs as Record<keyof LabelledBatch<never>, tf.Tensor>),
      learner: { weights, adam },
      frozen: architecture.pretrained ? splitWeights(model.weights).encoder : {},
      factorOf,
    },
    options,
  );
  try {
    for (let step = adam.steps + 1; step <= steps; step++) {
      const random = new Random(recipe.seed, 'noise', step);
      const batch = batches.make(
        nextRows().map((row) => ({ examples: row.map((example) => coin(example, random)) })),
        random,
      );
      const rate = recipe.learningRate * Math.min(step / (WARM_UP * steps), (steps + 1 - step) / steps);
      const { total } = await trainer.step(batch, rate);
      yield { step, steps, loss: total, writeBack: () => trainer.writeBack() };
    }
  } finally {
    await trainer.close();
  }
}

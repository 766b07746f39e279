// The loop by which a base model learns. It yields after each step; callers report and save.
import { only } from '../network/weight-plan.ts';
import { Random } from '../random.ts';
import type { Arrays } from '../runtime/arrays.ts';
import type { RuntimeOptions } from '../runtime/compile.ts';
import type { Learner } from './adam.ts';
import type { Example } from './examples.ts';
import type { Objective } from './gradients.ts';
import type { Recipe } from './recipe.ts';
import { cycle, oneARow, packRows } from './rows.ts';
import { Trainer } from './trainer.ts';

/** A stretch of training with one objective. */
export interface TrainingStage {
  steps: number;
  learningRate: number;
  /** The share of the steps over which the rate rises, before it falls in a straight line to 0. */
  warmUp?: number;
  objective: Objective<never>;
  /** Whether it changes the weight of this name. */
  trains(name: string): boolean;
  /** None is too long for a row. */
  examples: Example[];
  batchOf(rows: Example[][], random: Random): Arrays;
}

export interface TrainingStep {
  step: number;
  steps: number;
  loss: number;
  /** Brings the weights and the optimiser up to this step. Call it before reading either. */
  writeBack(): Promise<void>;
}

const WARM_UP = 0.02;

/** Changes `learner` in place. Given one as it was at some step, it goes on from there. */
export async function* trainStages(
  stages: TrainingStage[],
  learner: Learner,
  recipe: Recipe,
  options: RuntimeOptions,
): AsyncGenerator<TrainingStep> {
  const steps = stages.reduce((sum, stage) => sum + stage.steps, 0);
  let earlier = 0;
  for (const stage of stages) {
    const done = learner.adam.steps - earlier;
    earlier += stage.steps;
    if (done >= stage.steps) continue;
    for await (const step of trainStage(stage, done, learner, recipe, options))
      yield { ...step, step: learner.adam.steps, steps };
  }
}

async function* trainStage(
  { steps, learningRate, warmUp = WARM_UP, objective, trains, examples, batchOf }: TrainingStage,
  done: number,
  { weights, adam }: Learner,
  recipe: Recipe,
  options: RuntimeOptions,
): AsyncGenerator<Pick<TrainingStep, 'loss' | 'writeBack'>> {
  const sentences = cycle(examples, new Random(recipe.seed, 'order'));
  const rows = recipe.packed ? packRows(sentences, recipe.architecture) : oneARow(sentences);
  const nextRows = (): Example[][] => Array.from({ length: recipe.rows }, () => rows.next().value);
  for (let step = 0; step < done; step++) nextRows();

  const factorOf = (name: string): number =>
    Object.entries(recipe.rates).find(([start]) => name.startsWith(start))?.[1] ?? 1;
  const frozen = only(weights, (name) => !trains(name));
  const trainer = new Trainer(
    { objective, learner: { weights: only(weights, trains), adam }, frozen, factorOf, earlier: adam.steps - done },
    options,
  );
  try {
    for (let step = done + 1; step <= steps; step++) {
      const batch = batchOf(nextRows(), new Random(recipe.seed, 'noise', step));
      const share = recipe.schedule === 'constant' ? 1 : Math.min(step / (warmUp * steps), (steps + 1 - step) / steps);
      const { total } = await trainer.step(batch, learningRate * share);
      yield { loss: total, writeBack: () => trainer.writeBack() };
    }
  } finally {
    await trainer.close();
  }
}

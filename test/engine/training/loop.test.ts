import * as tf from '@tensorflow/tfjs-core';
import { expect, test } from 'vitest';
import { floats } from '../../../main/engine/runtime/arrays.ts';
import { newAdam } from '../../../main/engine/training/adam.ts';
import { exampleOf } from '../../../main/engine/training/examples.ts';
import { trainStages } from '../../../main/engine/training/loop.ts';
import { recipeSchema } from '../../../main/engine/training/recipe.ts';

const stageOn = (weight) => ({
  steps: 12,
  learningRate: 0.01,
  objective: (inputs) => ({ total: tf.sum(tf.square(inputs[weight])) }),
  trains: (name) => name === weight,
  examples: [exampleOf([['山', 0]])],
  batchOf: () => ({}),
});

test('a stage moves its weights as it would with no stage before it', async () => {
  const learner = { weights: { first: floats([2], 1), second: floats([2], 1) }, adam: newAdam() };
  const steps = trainStages([stageOn('first'), stageOn('second')], learner, recipeSchema.parse({}), { threads: 1 });
  for await (const { writeBack } of steps) await writeBack();
  expect(learner.weights.first.data[0]).toBeLessThan(0.95);
  expect(learner.weights.second).toEqual(learner.weights.first);
});

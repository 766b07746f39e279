import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';
import { mixedLosses } from '../../../main/engine/network/mixed.ts';
import { potentials, vanillaLosses } from '../../../main/engine/network/vanilla.ts';
import { compile } from '../../../main/engine/runtime/compile.ts';
import { withGradients } from '../../../main/engine/training/gradients.ts';
import { largest, largestDifference, runEagerly } from '../../support/eager.ts';
import { labelledBatch, mixedInputs, randomModel, RECIPE } from '../../support/tiny-model.ts';

const sizes = RECIPE.architecture;

async function expectSameAsEager(run, inputs) {
  const program = await compile(run, inputs);
  const compiled = await program.run(inputs);
  await program.release();
  const eager = await runEagerly(run, inputs);
  expect(Object.keys(compiled)).toEqual(Object.keys(eager));
  for (const [name, { shape, data }] of Object.entries(eager)) {
    expect(compiled[name].shape, name).toEqual(shape);
    expect(largestDifference(compiled[name].data, data), name).toBeLessThan(1e-3 * largest(data) + 1e-7);
    // A key's bias shifts all of a query's scores alike, so its gradient alone is 0.
    if (!name.endsWith('key.bias')) expect(largest(data), name).toBeGreaterThan(1e-5);
  }
}

test('the compiled potentials are those of plain TensorFlow.js', async () => {
  const model = randomModel();
  const run = (inputs) => ({ potentials: potentials(inputs, sizes, inputs) });
  await expectSameAsEager(run, { ...model.weights, ...labelledBatch(model) });
});

test("so are the vanilla model's loss and every gradient", async () => {
  const model = randomModel();
  const step = withGradients((inputs) => vanillaLosses(inputs, sizes, inputs), Object.keys(model.weights));
  await expectSameAsEager(step, { ...model.weights, ...labelledBatch(model) });
});

test("so are the domain-mixed model's four losses and every gradient", async () => {
  const { weights, batch } = mixedInputs();
  const step = withGradients((inputs) => mixedLosses(inputs, sizes, inputs), Object.keys(weights));
  await expectSameAsEager(step, { ...weights, ...batch });
});

test('a program reads its inputs anew on each run', async () => {
  const x = { shape: [2], data: Float32Array.of(1, 2) };
  const program = await compile((inputs) => ({ y: tf.square(inputs.x) }), { x });
  x.data[1] = 3;
  expect([...(await program.run({ x })).y.data]).toEqual([1, 9]);
});

test('an operator that has no ONNX form is refused by name', async () => {
  const x = { shape: [1], data: Float32Array.of(1) };
  await expect(compile((inputs) => ({ y: tf.cos(inputs.x) }), { x })).rejects.toThrow(/Cos/);
});

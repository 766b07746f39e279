import * as tf from '@tensorflow/tfjs';
import { describe, expect, test } from 'vitest';
import { affine } from '../../../main/engine/network/layers.ts';
import { mixedLosses } from '../../../main/engine/network/mixed.ts';
import { potentials, vanillaLosses } from '../../../main/engine/network/vanilla.ts';
import { normal } from '../../../main/engine/network/weight-plan.ts';
import { Random } from '../../../main/engine/random.ts';
import { compile } from '../../../main/engine/runtime/compile.ts';
import { lexiconFeatures } from '../../../main/engine/tagging/lexicon-features.ts';
import { layOut } from '../../../main/engine/tagging/rows.ts';
import { withGradients } from '../../../main/engine/training/gradients.ts';
import { largest, largestDifference, runEagerly } from '../../support/eager.ts';
import { labelledBatch, LEXICON, mixedInputs, randomModel, RECIPE } from '../../support/tiny-model.ts';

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

test('one forward-only graph of fused operators gives the same for batches of any shape', async () => {
  const { weights } = randomModel();
  const run = (inputs) => ({ potentials: potentials(inputs, sizes, inputs) });
  const batchOf = (rows, length) => {
    const sentence = (row) => ({
      indices: Int32Array.from({ length }, (_, t) => 2 + row + t),
      features: lexiconFeatures(length, LEXICON, [], [[0, 1]]),
    });
    return layOut(
      Array.from({ length: rows }, (_, row) => [sentence(row)]),
      length,
      0,
    );
  };
  const program = await compile(run, batchOf(1, 1), { constants: weights, forwardOnly: true });
  for (const batch of [batchOf(1, 1), batchOf(3, 7), batchOf(2, 24)]) {
    const [compiled, eager] = [await program.run(batch), await runEagerly(run, { ...weights, ...batch })];
    expect(compiled.potentials.shape).toEqual(eager.potentials.shape);
    expect(largestDifference(compiled.potentials.data, eager.potentials.data)).toBeLessThan(1e-5);
  }
});

describe('a product with a large constant matrix', () => {
  const random = new Random('int8');
  const constants = { weight: normal(random, [128, 160], 1), bias: normal(random, [160], 1) };
  const x = normal(random, [2, 3, 128], 1);
  x.data.set(x.data.slice(0, 128).map((value) => 1000 * value)); // One row dwarfs the rest, and one is 0.
  x.data.fill(0, 128, 256);
  const forward = (inputs) => ({ y: affine(inputs.x, inputs.weight, inputs.bias) });
  const backward = withGradients((inputs) => ({ total: tf.sum(tf.square(forward(inputs).y)) }), ['x']);

  test.each([
    ['y', forward, true],
    ['x', backward, false],
  ])('is close in every row in int8, and exact in float32: %s', async (name, run, forwardOnly) => {
    const { data: expected } = (await runEagerly(run, { x, ...constants }))[name];
    const errorIn = async (precision) => {
      const { data } = (await (await compile(run, { x }, { constants, forwardOnly, precision })).run({ x }))[name];
      const row = (values, i) => values.slice((i * values.length) / 6, ((i + 1) * values.length) / 6);
      return Math.max(
        ...[0, 1, 2, 3, 4, 5].map((i) => largestDifference(row(data, i), row(expected, i)) / largest(row(expected, i))),
      );
    };
    expect(await errorIn('float32')).toBeLessThan(1e-5);
    expect(await errorIn('int8')).toSatisfy((error) => error > 1e-4 && error < 0.04);
  });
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

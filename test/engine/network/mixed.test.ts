import * as tf from '@tensorflow/tfjs';
import { describe, expect, test } from 'vitest';
import { crfLoss } from '../../../main/engine/network/crf.ts';
import { compact } from '../../../main/engine/network/encoders/compact.ts';
import { branchWeights, foldDomain, mixedWeights } from '../../../main/engine/network/mixed-parameters.ts';
import { mixedLosses, OBJECTIVES } from '../../../main/engine/network/mixed.ts';
import { isEncoderWeight } from '../../../main/engine/network/parameters.ts';
import { potentials } from '../../../main/engine/network/vanilla.ts';
import { Random } from '../../../main/engine/random.ts';
import { floats } from '../../../main/engine/runtime/arrays.ts';
import { withGradients } from '../../../main/engine/training/gradients.ts';
import { largest, largestDifference, runEagerly } from '../../support/eager.ts';
import { mixedInputs, randomModel, RECIPE } from '../../support/tiny-model.ts';

const sizes = RECIPE.architecture;
const { weights, batch } = mixedInputs();
const trainable = Object.keys(weights).filter((name) => !isEncoderWeight(name));

const lossesWith = (changed = {}) => runEagerly((x) => mixedLosses(x, sizes, x), { ...weights, ...batch, ...changed });

function gradientsOf(loss) {
  const objective = (x) => {
    const losses = mixedLosses(x, sizes, x);
    return { total: tf.add(losses[loss], tf.mul(losses.total, 0)) }; // Every weight needs some path to the result.
  };
  return runEagerly(withGradients(objective, trainable), { ...weights, ...batch });
}

describe('each loss moves the weights that it should, and no others', () => {
  const HEAD = ['lexicon', 'lstm', 'emission', 'transitions'];
  const AWARE = ['generator', 'domains'];
  const VARIATIONAL = ['adapters', 'domains', 'mean', 'logVariance', 'sampleNorm'];
  test.each([
    ['major', [...AWARE, ...HEAD]],
    ['auxiliary', [...VARIATIONAL, ...HEAD]],
    ['adversarial', ['adapters', 'adversary']],
    ['reconstruction', [...AWARE, ...VARIATIONAL]],
  ])('%s', async (loss, parts) => {
    const gradients = await gradientsOf(loss);
    const moved = trainable.filter((name) => largest(gradients[name].data) > 0);
    expect(moved).toEqual(trainable.filter((name) => parts.includes(name.split('.')[0])));
  });
});

test('a step helps the classifier to guess the domain type, and the invariant adapters to hide it', async () => {
  const gradients = await gradientsOf('adversarial');
  const after = async (name) => {
    const { shape, data } = weights[name];
    const stepped = data.map((value, i) => value - 0.01 * gradients[name].data[i]);
    return (await lossesWith({ [name]: { shape, data: stepped } })).adversarial.data[0];
  };
  const before = (await lossesWith()).adversarial.data[0];
  expect(await after('adversary.weight')).toBeLessThan(before);
  expect(await after('adapters')).toBeGreaterThan(before);
});

test("an embedding learns only from its own domain type's sentences", async () => {
  const { data } = (await gradientsOf('total')).domains;
  const moved = [0, 1, 2].map((type) => largest(data.slice(3 * type, 3 * type + 3)) > 0);
  expect(moved).toEqual([true, true, false]);
});

test('the total is equation 5', async () => {
  const { total, major, auxiliary, adversarial, reconstruction } = await lossesWith();
  const sum = major.data[0] + auxiliary.data[0] + 0.5 * adversarial.data[0] + 0.5 * reconstruction.data[0];
  expect(total.data[0]).toBeCloseTo(sum, 4);
});

test("at first, every domain type generates the base model's adapters", () => {
  const { weights: vanilla } = randomModel();
  const mixed = mixedWeights(vanilla, sizes, { network: 'mixed', types: 3, embedding: 4 }, new Random(1));
  for (const type of [0, 1, 2]) expect(foldDomain(mixed, type).adapters).toEqual(vanilla.adapters);
});

test('a saved and folded domain type encodes as the domain-aware branch does in training', async () => {
  const inTraining = (x) => ({
    e: compact.encode(x, sizes, x, tf.matMul(tf.matMul(x.domain, x.domains), x.generator)),
  });
  const { data: expected } = (await runEagerly(inTraining, { ...weights, ...batch })).e;
  const secondRow = async (type) => {
    const folded = foldDomain(branchWeights(weights, 'pgn', 2), type);
    const { e } = await runEagerly((x) => ({ e: compact.encode(x, sizes, x, x.adapters) }), { ...folded, ...batch });
    return largestDifference(e.data.slice(e.data.length / 2), expected.slice(expected.length / 2));
  };
  expect(await secondRow(1)).toBeLessThan(1e-4);
  expect(await secondRow(0)).toBeGreaterThan(1e-2);
});

test('a branch alone has the losses that it has in the whole, and no others', async () => {
  const valuesOf = async (network) => {
    const losses = await runEagerly((x) => OBJECTIVES[network](x, sizes, x), { ...weights, ...batch });
    return Object.fromEntries(Object.entries(losses).map(([name, { data }]) => [name, data[0]]));
  };
  const { major, auxiliary, adversarial } = await valuesOf('mixed');
  expect(await valuesOf('pgn')).toEqual({ total: major, major });
  const total = expect.closeTo(auxiliary + 0.5 * adversarial, 5);
  expect(await valuesOf('var')).toEqual({ total, auxiliary, adversarial });
  expect(Object.keys(await valuesOf('vanilla'))).toEqual(['total', 'major']);
});

test('tagging through the variational branch reads μ: the sample without its noise', async () => {
  const { shape } = batch.noise;
  const domain = { shape: [2, 3], data: Float32Array.of(0, 1, 0, 0, 1, 0) };
  const calm = { ...batch, domain, noise: floats(shape), dropout: floats(shape, 1) };
  const [expected] = (await lossesWith(calm)).auxiliary.data;
  const gapUnder = async (branch, type) => {
    const folded = foldDomain(branchWeights(weights, branch, 2), type);
    const run = (x) => ({ loss: crfLoss(potentials(x, sizes, x), x.transitions, x) });
    return Math.abs((await runEagerly(run, { ...folded, ...calm })).loss.data[0] - expected);
  };
  expect(await gapUnder('var', 1)).toBeLessThan(1e-5);
  expect(await gapUnder('var', 0)).toBeGreaterThan(1e-4);
  expect(await gapUnder('pgn', 1)).toBeGreaterThan(1e-4);
});

test('the variational branch too starts by tagging as the vanilla model does', async () => {
  const { weights: vanilla } = randomModel();
  const random = new Random('gains');
  for (const [part, mean] of Object.entries({ gain: 1, bias: 0 })) {
    const { data } = vanilla[`encoder.${sizes.layers - 1}.outputNorm.${part}`];
    data.set(data.map(() => mean + random.uniform() - 0.5));
  }
  const mixed = mixedWeights(vanilla, sizes, { network: 'var', types: 2, embedding: 3 }, random);
  const read = async (changed) =>
    (await runEagerly((x) => ({ y: potentials(x, sizes, x) }), { ...vanilla, ...changed, ...batch })).y.data;
  expect(largestDifference(await read(foldDomain(branchWeights(mixed, 'var', 2), 1)), await read({}))).toBeLessThan(
    1e-3,
  );
});

import * as tf from '@tensorflow/tfjs';
import { describe, expect, test } from 'vitest';
import { encode } from '../../../main/engine/network/encoder.ts';
import { awareBranch, foldDomain, mixedWeights } from '../../../main/engine/network/mixed-parameters.ts';
import { mixedLosses } from '../../../main/engine/network/mixed.ts';
import { isEncoderWeight } from '../../../main/engine/network/parameters.ts';
import { Random } from '../../../main/engine/random.ts';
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
  const mixed = mixedWeights(vanilla, sizes, { types: 3, embedding: 4 }, new Random(1));
  for (const type of [0, 1, 2]) expect(foldDomain(mixed, type).adapters).toEqual(vanilla.adapters);
});

test('a saved and folded domain type encodes as the domain-aware branch does in training', async () => {
  const inTraining = (x) => ({ e: encode(x, sizes, x, tf.matMul(tf.matMul(x.domain, x.domains), x.generator)) });
  const { data: expected } = (await runEagerly(inTraining, { ...weights, ...batch })).e;
  const secondRow = async (type) => {
    const folded = foldDomain(awareBranch(weights, 2), type);
    const { e } = await runEagerly((x) => ({ e: encode(x, sizes, x, x.adapters) }), { ...folded, ...batch });
    return largestDifference(e.data.slice(e.data.length / 2), expected.slice(expected.length / 2));
  };
  expect(await secondRow(1)).toBeLessThan(1e-4);
  expect(await secondRow(0)).toBeGreaterThan(1e-2);
});

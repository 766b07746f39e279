// Training and tagging on every device that is present, against plain TensorFlow.js.
import * as tf from '@tensorflow/tfjs';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { potentials } from '../../../main/engine/network/vanilla.ts';
import { floats, mapValues } from '../../../main/engine/runtime/arrays.ts';
import { compile, isResident } from '../../../main/engine/runtime/compile.ts';
import { lexiconFeatures } from '../../../main/engine/tagging/lexicon-features.ts';
import { layOut } from '../../../main/engine/tagging/rows.ts';
import { biasCorrection, stateOf } from '../../../main/engine/training/adam.ts';
import { withUpdate } from '../../../main/engine/training/gradients.ts';
import { Trainer } from '../../../main/engine/training/trainer.ts';
import { openTagger } from '../../../main/service/models/models.ts';
import { openWorkspace } from '../../../main/store/workspace.ts';
import { COURSES } from '../../support/courses.ts';
import { largest, largestDifference, runEagerly } from '../../support/eager.ts';
import { gpus, libraries } from '../../support/gpus.ts';
import { scratchFolder } from '../../support/texts.ts';
import { LEXICON, randomModel } from '../../support/tiny-model.ts';

const devices = ['cpu', ...gpus];
const on = (device) => ({ device, libraries, threads: 1 });
const RATES = [0.02, 0.01, 0.01];

// WebGPU keeps its compiled shaders only while some session is open, and compiling is most of this suite's time.
beforeAll(async () => {
  if (!gpus.includes('webgpu')) return;
  const inputs = { x: floats([1]) };
  const program = await compile(({ x }) => ({ y: tf.neg(x) }), inputs, on('webgpu'));
  await program.run(inputs);
  return () => program.release();
});

/** What adaption does between iterations, to a weight that both models have. */
const changeFromOutside = ({ transitions }) => transitions.data.fill(0.5);

describe.each(Object.keys(COURSES))('three %s steps, with a weight changed before the last,', (name) => {
  const expected = { losses: [], state: undefined };

  beforeAll(async () => {
    const { objective, learner, frozen, factorOf, batch } = COURSES[name]();
    const step = withUpdate(
      objective,
      mapValues(learner.weights, (_, weight) => factorOf(weight)),
    );
    let state = stateOf(learner);
    for (const [i, rate] of RATES.entries()) {
      if (i === 2) changeFromOutside(state);
      const results = await runEagerly(step, {
        ...frozen,
        ...state,
        ...batch,
        rate: floats([], rate * biasCorrection(i + 1)),
      });
      state = mapValues(state, (_, part) => results[part]);
      expected.losses.push(results['loss:total'].data[0]);
    }
    expected.state = state;
  });

  test.each(devices)('give the losses, weights and moments of plain TensorFlow.js on %s', async (device) => {
    const { batch, ...course } = COURSES[name]();
    const first = structuredClone(stateOf(course.learner));
    const trainer = new Trainer(course, on(device));
    onTestFinished(() => trainer.close());
    const losses = [await trainer.step(batch, RATES[0]), await trainer.step(batch, RATES[1])];
    const hasMoved = largestDifference(course.learner.weights.transitions.data, first.transitions.data) > 0;
    expect(hasMoved, 'A device that can keep the weights does').toBe(!isResident(device));
    await trainer.writeBack();
    changeFromOutside(course.learner.weights);
    losses.push(await trainer.step(batch, RATES[2]));
    await trainer.writeBack();

    expect(losses.map(({ total }) => total)).toEqual(expected.losses.map((loss) => expect.closeTo(loss, 3)));
    expect(course.learner.adam.steps).toBe(3);
    for (const [part, { data }] of Object.entries(stateOf(course.learner))) {
      // A key's bias has no gradient but rounding, which Adam makes a whole step of.
      if (part.endsWith('key.bias')) continue;
      const change = largestDifference(expected.state[part].data, first[part].data);
      expect(largestDifference(data, expected.state[part].data), part).toBeLessThan(0.02 * change);
    }
  });
});

describe.each(devices)('tagging on %s', (device) => {
  const model = randomModel();

  test('gives the potentials of plain TensorFlow.js, for batches of any shape at once', async () => {
    const run = (inputs) => ({ potentials: potentials(inputs, model.architecture, inputs) });
    const sentence = (row, length) => ({
      indices: Int32Array.from({ length }, (_, t) => 2 + row + t),
      features: lexiconFeatures(length, LEXICON, [], [[0, 1]]),
    });
    const batchOf = (rows, length) =>
      layOut(
        Array.from({ length: rows }, (_, row) => [sentence(row, length)]),
        length,
        0,
      );
    const batches = [batchOf(1, 1), batchOf(3, 7), batchOf(2, 24)];
    const program = await compile(run, batches[0], { ...on(device), constants: model.weights, forwardOnly: true });
    const results = await Promise.all(batches.map((batch) => program.run(batch))).finally(() => program.release());
    for (const [i, batch] of batches.entries()) {
      const { shape, data } = (await runEagerly(run, { ...model.weights, ...batch })).potentials;
      expect(results[i].potentials.shape).toEqual(shape);
      expect(largestDifference(results[i].potentials.data, data)).toBeLessThan(1e-3 * largest(data));
    }
  });

  if (device === 'cpu') return;
  test('reads a sentence with the default model as the CPU does, and says where it ran', async () => {
    const read = async (options) => {
      const tagger = await openTagger(openWorkspace(scratchFolder()), options);
      const [{ tokens }] = await tagger.tag(['我们在学校学习。']).finally(() => tagger.close());
      return { words: tokens.map(({ word, tag }) => `${word}_${tag}`), ...(await tagger.computation()) };
    };
    expect(await read(on(device))).toEqual({ ...(await read(on('cpu'))), device, precision: 'float32' });
  });
});

// A GPU that fails in mid-job. The CPU plays it here, and breaks when told to.
import * as tf from '@tensorflow/tfjs';
import { beforeAll, expect, test, vi } from 'vitest';
import { floats, mapValues } from '../../../main/engine/runtime/arrays.ts';
import { compile } from '../../../main/engine/runtime/compile.ts';
import { newAdam } from '../../../main/engine/training/adam.ts';
import { Trainer } from '../../../main/engine/training/trainer.ts';

const gpu = vi.hoisted(() => ({ calls: 0, failsAt: 0, how: 'error' }));

vi.mock('../../../main/engine/runtime/session.ts', async (original) => {
  const real = await original();
  async function openSession(traced, provider, threads) {
    const program = await real.openSession(traced, 'cpu', threads);
    if (provider === 'cpu') return program;
    if (gpu.failsAt === 0) throw new Error('no adapter');
    return { ...program, run: async (inputs) => broken(await program.run(inputs)) };
  }
  return { ...real, openSession };
});

vi.mock('../../../main/engine/runtime/webgpu.ts', () => ({
  WIDEST_SPLIT: 6,
  async openResidentSession(traced) {
    const { openSession } = await import('../../../main/engine/runtime/session.ts');
    const program = await openSession(traced, 'webgpu', 1);
    let state = {};
    return {
      release: program.release,
      run: async (inputs) => (state = await program.run({ ...state, ...inputs })),
      takeState: async () => broken(state),
    };
  },
}));

function broken(results) {
  if (++gpu.calls < gpu.failsAt) return results;
  if (gpu.how === 'error') throw new Error('device lost\nat some place');
  return mapValues(results, ({ shape }) => floats(shape, NaN));
}

function failing(device, failsAt, how = 'error') {
  Object.assign(gpu, { calls: 0, failsAt, how });
  return { choose: async () => device, giveUp: vi.fn() };
}

const number = (value) => floats([1], value);
const square = (inputs) => ({ y: tf.square(inputs.x) });

test.each([
  [0, 'error', 'no adapter'],
  [3, 'error', 'device lost'],
  [3, 'nonsense', 'it returned values that are not numbers'],
])('overlapping runs all end right, with one message, when call %i gives an %s', async (failsAt, how, cause) => {
  const device = failing('cuda', failsAt, how);
  const program = await compile(square, { x: number(0) }, { device });
  const results = await Promise.all([1, 2, 3, 4, 5].map((x) => program.run({ x: number(x) })));
  results.push(await program.run({ x: number(6) }));
  await program.release();
  expect(results.map(({ y }) => y.data[0])).toEqual([1, 4, 9, 16, 25, 36]);
  expect(device.giveUp.mock.calls).toEqual([['cuda', cause]]);
});

test('a device that was named is not replaced', async () => {
  failing('cuda', 1);
  const program = await compile(square, { x: number(0) }, { device: 'cuda' });
  await expect(program.run({ x: number(1) })).rejects.toMatchObject({ code: 'deviceFailed' });
});

/** Each step has a batch and a rate of its own, so that a step lost or taken twice would show. */
async function train(device, steps, learner = { weights: { w: number(1) }, adam: newAdam() }) {
  const objective = ({ w, target }) => ({ total: tf.sum(tf.square(tf.sub(w, target))) });
  const trainer = new Trainer({ objective, learner, frozen: {} }, { device, threads: 1 });
  const losses = [];
  try {
    while (learner.adam.steps < steps) {
      const step = learner.adam.steps + 1;
      losses.push((await trainer.step({ target: number(5 * Math.sin(step)) }, 0.1 + step / 100)).total);
    }
  } finally {
    await trainer.close();
  }
  return { weight: learner.weights.w.data[0], steps: learner.adam.steps, losses };
}

let unbroken;
beforeAll(async () => {
  const { weight, steps, losses } = await train('cpu', 60);
  unbroken = { weight: expect.closeTo(weight, 3), steps, losses: losses.map((loss) => expect.closeTo(loss, 2)) };
});

// A GPU that keeps the weights writes them back in its 51st call, and in its 62nd.
test.each([
  ['webgpu', 0, 'error'],
  ['webgpu', 7, 'error'],
  ['webgpu', 7, 'nonsense'],
  ['webgpu', 51, 'error'],
  ['webgpu', 55, 'error'],
  ['webgpu', 62, 'nonsense'],
  ['cuda', 7, 'error'],
])('training on %s ends as an unbroken one when call %i gives an %s', async (name, failsAt, how) => {
  const device = failing(name, failsAt, how);
  expect(await train(device, 60)).toEqual(unbroken);
  expect([device.giveUp.mock.calls.length, gpu.calls]).toEqual([1, failsAt]);
});

test('a named device that fails leaves the learner as it was last written back, ready to resume', async () => {
  failing('webgpu', 55);
  const learner = { weights: { w: number(1) }, adam: newAdam() };
  await expect(train('webgpu', 60, learner)).rejects.toMatchObject({ code: 'deviceFailed' });
  expect(learner.adam.steps).toBe(50);
  expect((await train('cpu', 60, learner)).weight).toEqual(unbroken.weight);
});

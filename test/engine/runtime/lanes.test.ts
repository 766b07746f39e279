import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';
import { compile } from '../../../main/engine/runtime/compile.ts';

const table = { shape: [3], data: Float32Array.of(10, 20, 30) };
const rowsOf = (index) => ({ at: { shape: [50, 40], data: new Int32Array(2000).fill(index) } });
const lookUp = (factor) =>
  compile(({ table, at }) => ({ y: tf.mul(tf.gather(table, at), factor) }), rowsOf(0), {
    constants: { table },
    forwardOnly: true,
    threads: 2,
  });

test('programs that share the threads each get their own answers, however their runs overlap', async () => {
  const programs = [await lookUp(2), await lookUp(3)];
  const results = await Promise.all(Array.from({ length: 12 }, (_, i) => programs[i % 2].run(rowsOf(i % 3))));
  expect(results.map(({ y }) => y.data[1999])).toEqual([20, 60, 60, 30, 40, 90, 20, 60, 60, 30, 40, 90]);
  await programs[0].release();
  expect((await programs[1].run(rowsOf(2))).y.data[0]).toBe(90);
  await programs[1].release();
});

test('a run that fails on another thread says why, and spoils no later one', async () => {
  const program = await lookUp(2);
  const results = await Promise.allSettled([0, 0, 7, 1, 2].map((index) => program.run(rowsOf(index))));
  expect(results.map(({ value }) => value?.y.data[0])).toEqual([20, 20, undefined, 40, 60]);
  expect(results[2].reason.message).toMatch(/out of data bounds/);
  await program.release();
});

import { expect, test } from 'vitest';
import { biLstm } from '../../../main/engine/network/bilstm.ts';
import { normal } from '../../../main/engine/network/weight-plan.ts';
import { Random } from '../../../main/engine/random.ts';
import { compile } from '../../../main/engine/runtime/compile.ts';
import { largestDifference } from '../../support/eager.ts';

const [WIDTH, SIZE, LENGTH] = [130, 128, 20];
const random = new Random('recurrence');
const constants = Object.fromEntries(
  ['forward', 'backward'].flatMap((direction) => [
    [`lstm.${direction}.weight`, normal(random, [WIDTH, 4 * SIZE], 0.1)],
    [`lstm.${direction}.recurrent`, normal(random, [SIZE, 4 * SIZE], 0.05)],
    [`lstm.${direction}.bias`, normal(random, [4 * SIZE], 1)],
  ]),
);
const sentence = normal(random, [1, LENGTH, WIDTH], 1);

async function statesOf(x, precision) {
  const run = (inputs) => ({ states: biLstm(inputs, 'lstm', inputs.x, {}, true) });
  const program = await compile(run, { x }, { constants, forwardOnly: true, precision, threads: 1 });
  return (await program.run({ x })).states.data.slice(0, LENGTH * 2 * SIZE);
}

test('the int8 BiLSTM is close to the exact one', async () => {
  const error = largestDifference(await statesOf(sentence, 'int8'), await statesOf(sentence, 'float32'));
  expect(error).toSatisfy((value) => value > 1e-4 && value < 0.1);
});

test.each([0, 3, 1000])('a neighbour whose values are of size %d changes nothing in it', async (size) => {
  const both = normal(random, [2, LENGTH, WIDTH], size);
  both.data.set(sentence.data);
  expect(await statesOf(both, 'int8')).toEqual(await statesOf(sentence, 'int8'));
});

import { expect, test } from 'vitest';
import { judge } from '../../../main/engine/self-check/verdict.ts';

const resultsOf = (...values) => ({
  large: { shape: [1], data: Float32Array.of(1000) },
  small: { shape: [2], data: Float32Array.from(values) },
});
const expected = resultsOf(0.3, 0.4);
const cpu = { results: expected, seconds: 1, cpuSeconds: 4 };
const good = { results: resultsOf(0.3001, 0.4), seconds: 0.25, cpuSeconds: 0.25 };

test.each([
  ['right and faster', {}, { is: 'faster', speed: 4 }],
  ['wrong in one small result', { results: resultsOf(0.4, 0.3) }, { is: 'wrong' }],
  ['giving no numbers', { results: resultsOf(NaN, 0.4) }, { is: 'wrong' }],
  ['slower', { seconds: 2 }, { is: 'slower' }],
  ['hardly faster', { seconds: 0.9 }, { is: 'slower' }],
  ['faster only by using more cores', { cpuSeconds: 16 }, { is: 'software' }],
])('a GPU that is %s', (_, change, verdict) => {
  expect(judge({ ...good, ...change }, cpu, expected)).toEqual(verdict);
});

import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { drawSample, lotOf } from '../../../main/engine/counting/sampling.ts';
import { Random } from '../../../main/engine/random.ts';

// From mmh3 5.3, the Python binding of the reference code, on four little-endian bytes.
test.each([
  [0, 0, 0x2362f9de],
  [0xffffffff, 0, 0x76293b50],
  [0x87654321, 0x5082edee, 0x2362f9de],
  [736_000, 7, 0x3df0e3d5],
])('the lot of %i under the key %i is MurmurHash3', (number, key, hash) => {
  expect(lotOf(number, key)).toBe(hash);
});

test('every pair of evenly spaced places is as likely a sample as any other', () => {
  const [places, random, draws] = [range(0, 96, 16), new Random(1), new Map()];
  for (let draw = 0; draw < 6000; draw++) {
    const key = random.below(2 ** 32);
    const pair = String(drawSample(places, 2, (place) => lotOf(place, key)));
    draws.set(pair, (draws.get(pair) ?? 0) + 1);
  }
  const chiSquared = [...draws.values()].reduce((sum, count) => sum + (count - 400) ** 2 / 400, 0);
  expect(draws.size).toBe(15);
  expect(chiSquared, 'the 1% point for 14 degrees of freedom').toBeLessThan(29.14);
});

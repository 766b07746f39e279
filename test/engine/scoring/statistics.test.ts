import { expect, test } from 'vitest';
import { deviation, pairedTTest } from '../../../main/engine/scoring/statistics.ts';

const wave = (length, offset) => Array.from({ length }, (_, i) => Math.sin(i) + offset);

// From SciPy 1.17's ttest_1samp.
test.each([
  [0.2951672353008665, [1, 3]],
  [0.11808289631180308, [1, 2, 4]],
  [0.17667746578257798, [0.5, -0.2, 0.9, 0.4]],
  [0.266569703380069, [2, -1, 3, 0, 1, 4, -2]],
  [0.10755925660006206, wave(1394, 0.03)],
  [5.234225249366549e-5, wave(1001, 0.09)],
])('the paired t-test gives p = %f, whichever side is ahead', (p, differences) => {
  expect(pairedTTest(differences)).toBeCloseTo(p, 11);
  expect(pairedTTest(differences.map((difference) => -difference))).toBeCloseTo(p, 11);
});

test('pairs that never differ are no evidence, and pairs that always differ alike are proof', () => {
  expect(pairedTTest([0, 0, 0])).toBe(1);
  expect(pairedTTest([1, 1, 1])).toBeCloseTo(0, 11);
});

test("the deviation is a sample's", () => {
  expect(deviation([1, 3, 5])).toBe(2);
});

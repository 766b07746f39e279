import { expect, test } from 'vitest';
import { firstChoice } from '../../../../renderer/screens/domains/domain-types.ts';
import { cosine, lensOver, project } from '../../../../renderer/screens/domains/types/geometry.ts';

const apart = ([a, b]: number[][]) => Math.hypot(a[0] - b[0], a[1] - b[1]);

test('points in a plane keep their distances, in units of their mean length', () => {
  const { points, share } = project([
    [5, 0, 0],
    [3, 4, 0],
    [0, 5, 0],
  ]);
  expect(apart(points)).toBeCloseTo(Math.hypot(2, 4) / 5);
  expect(apart(points.slice(1))).toBeCloseTo(Math.hypot(3, 1) / 5);
  expect(share).toBeCloseTo(1);
});

test('a tiny difference stays tiny, and none at all is no error', () => {
  expect(
    apart(
      project([
        [1, 0],
        [1, 0.001],
      ]).points,
    ),
  ).toBeCloseTo(0.001, 6);
  expect(
    apart(
      project([
        [1, 2],
        [1, 2],
      ]).points,
    ),
  ).toBe(0);
});

test('the cosine ignores length', () => {
  expect(cosine([2, 0], [3, 3])).toBeCloseTo(Math.SQRT1_2);
});

test.each([
  [11, ['ST_1', 'ST_6', 'ST_11']],
  [2, ['ST_1', 'ST_2']],
  [1, ['S', 'ST_1']],
])('of %i subdomains, %j are compared first', (count, chosen) => {
  expect(firstChoice(['S', ...Array.from({ length: count }, (_, i) => `ST_${i + 1}`)])).toEqual(chosen);
});

test('a taught type is compared first only where there are too few subdomains', () => {
  expect(firstChoice(['S', 'ST_1', 'ST_2', 'checked'])).toEqual(['ST_1', 'ST_2']);
  expect(firstChoice(['S', 'checked'])).toEqual(['S', 'checked']);
});

test.each([
  [0.6, 400],
  [7, 40],
  [1000, 1],
  [0, 100_000],
])('a lens over points %d apart magnifies by a round %i', (distance, power) => {
  expect(
    lensOver(
      [
        [5, 1],
        [5 + distance, 1],
      ],
      145,
    ),
  ).toEqual({ centre: [expect.closeTo(5 + distance / 2), 1], power });
});

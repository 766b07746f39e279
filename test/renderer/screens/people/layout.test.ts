import { expect, test } from 'vitest';
import { tiesAmong } from '../../../../main/engine/people/network.ts';
import { backboneOf, HEIGHT, layOut, WIDTH } from '../../../../renderer/screens/people/layout.ts';

// A hero who is in every scene, two circles who never meet each other, and somebody alone.
const SCENES = [[1, 2, 3, 4, 5, 6], ...Array(6).fill([1, 2, 3]), ...Array(6).fill([4, 5, 6]), [7]];
const network = { nodes: SCENES.map(({ length }) => ({ count: length })), ties: tiesAmong(SCENES) };

test('the same network gives the same picture, with no node outside it or upon another', () => {
  const placed = layOut(network);
  expect(layOut(structuredClone(network))).toEqual(placed);
  for (const [at, { x, y, radius }] of placed.entries()) {
    expect(Math.min(x, y, WIDTH - x, HEIGHT - y)).toBeGreaterThan(radius);
    for (const other of placed.slice(0, at))
      expect(Math.hypot(x - other.x, y - other.y)).toBeGreaterThan(radius + other.radius + 20);
  }
});

test('a picture drops weak ties, but none of the only ones that a name has', () => {
  const ties = [...network.ties, { source: 0, target: 13, weight: 0.5 }];
  expect(backboneOf(ties).length).toBeLessThan(ties.length);
  expect(backboneOf(ties)).toContain(ties.at(-1));
});

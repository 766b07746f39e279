import { expect, test } from 'vitest';
import { placeLabels } from '../../../../renderer/screens/style/clusters/map-labels.ts';

test('a label takes a free side of its point, and is left out if there is none', () => {
  const crowd = Array.from({ length: 5 }, () => ({ x: 0, y: 0 }));
  const placed = placeLabels([...crowd, { x: 99, y: 0 }], [...'123456']);
  expect(placed.map(({ label }) => label).join('')).toBe('12346');
  expect(placed.map(({ x, y }) => [Math.sign(x), Math.sign(y)]).join(' ')).toBe('0,-1 1,0 0,1 -1,0 1,-1');
});

import { expect, test } from 'vitest';
import { asCsv } from '../../../../renderer/shared/charts/files.ts';
import { ticksTo } from '../../../../renderer/shared/charts/scale.ts';

test('an axis starts at zero and reaches the highest value in round steps', () => {
  expect(ticksTo(87)).toEqual([0, 20, 40, 60, 80, 100]);
  expect(ticksTo(0.27)).toEqual([0, 0.1, 0.2, 0.3]);
  expect(ticksTo(2, 1)).toEqual([0, 1, 2]);
  expect(ticksTo(0, 1)).toEqual([0, 1]);
});

test('in a chart’s data, a name stays text and a negative number stays a number', async () => {
  const bytes = Buffer.from(await asCsv([['=SUM(A1)', '＠名', -0.5]]).arrayBuffer());
  expect(bytes.toString()).toBe("\ufeff'=SUM(A1),'＠名,-0.5\n");
});

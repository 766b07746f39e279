import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DifferenceTally, stretchesOf } from '../../../main/service/evaluation/differences.ts';

const read = (line: string) =>
  line.split(' ').map((token) => ({ word: token.split('_')[0], tag: token.split('_')[1] }));

test('counts agreement, and lists differences by frequency with their context', () => {
  const tally = new DifferenceTally();
  expect(tally.add([read('雨_n 停_v'), read('雨_n 停_v')])).toBe(true);
  expect(tally.add([read('天_n 晴_a'), read('天_n 晴_v')])).toBe(false);
  tally.add([read('叫_v 阿苇_nr 来_v'), read('叫_v 阿_h 苇_n 来_v')]);
  tally.add([read('阿苇_nr 走_v'), read('阿_h 苇_n 走_v')]);

  expect(tally).toMatchObject({ words: 9, sameWords: 7, sameWordsAndTags: 6 });
  expect(tally.commonest(5)).toEqual([
    { readings: [read('阿苇_nr'), read('阿_h 苇_n')], count: 2, before: '叫', after: '来' },
    { readings: [read('晴_a'), read('晴_v')], count: 1, before: '天', after: '' },
  ]);
});

test('stretches hold every word once, and the same characters in each reading', () => {
  const text = '一二三四五六七八';
  const reading = fc.array(fc.boolean(), { minLength: 8, maxLength: 8 }).map((cuts) =>
    [...text]
      .map((character, i) => (cuts[i] ? `${character} ` : character))
      .join('')
      .trim()
      .split(' ')
      .map((word) => ({ word, tag: 'n' })),
  );
  fc.assert(
    fc.property(fc.array(reading, { minLength: 2, maxLength: 4 }), (readings) => {
      const stretches = stretchesOf(readings);
      expect(readings.map((_, i) => stretches.flatMap((stretch) => stretch.readings[i]))).toEqual(readings);
      for (const { readings: parts, sameWords } of stretches) {
        expect(new Set(parts.map((words) => words.map(({ word }) => word).join(''))).size).toBe(1);
        expect(sameWords).toBe(new Set(parts.map((words) => JSON.stringify(words))).size === 1);
      }
    }),
    { seed: 1 },
  );
});

import { expect, test } from 'vitest';
import { inPinyinOrder } from '../../../main/engine/counting/pinyin-order.ts';
import { ALL_ROWS, rankedPage } from '../../../main/service/counts/ranking.ts';

test('any page of a ranking is that part of the whole, ties and all', () => {
  const entries = [...'渡口的船又来了雨'].map((search, at) => ({ search, score: (at * at) % 3 }));
  const pageOf = (page) =>
    rankedPage(
      entries,
      ({ score }) => score,
      ({ search }) => ({ search }),
      page,
    );
  const all = pageOf(ALL_ROWS).rows;
  expect(all.map(({ search }) => search).join('')).toBe('又口来的雨了渡船');
  for (let offset = 0; offset < 10; offset++) {
    for (const limit of [1, 3, 20]) {
      expect(pageOf({ offset, limit })).toEqual({ total: 8, rows: all.slice(offset, offset + limit) });
    }
  }
});

test('pinyin order is the collator’s, also where first characters alone would mislead', () => {
  const words = ['渡口', 'Ab', 'aa', 'ac', '𠮷祥', '𠀀', '渡', '船工', '阿苇', '１2', '11', '，'];
  expect(inPinyinOrder(words)).toEqual(words.toSorted(new Intl.Collator('zh').compare));
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { alignTexts } from '../../../main/engine/text/alignment.ts';
import { Edition, EditionMap } from '../../../main/engine/text/edition.ts';
import { sentencesOf } from '../../../main/engine/text/sentences.ts';

const editionOf = (text) => new Edition(sentencesOf({ text, markup: 'text', headings: new Map() }));
const mapOf = (from, to) => new EditionMap(editionOf(from), editionOf(to));

test('matches hold equal text, and keep the order of both', () => {
  const text = fc.string({ unit: fc.constantFrom('船', '雨', '天', ' '), maxLength: 60 });
  const holds = fc.property(text, text, (a, b) => {
    let [endA, endB] = [0, 0];
    for (const { from, to, length } of alignTexts(a, b)) {
      expect([from >= endA, to >= endB, a.slice(from, from + length)]).toEqual([true, true, b.slice(to, to + length)]);
      [endA, endB] = [from + length, to + length];
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 300 });
});

test('every sentence that is left is found again, whatever others were added or dropped', () => {
  const fate = fc.constantFrom('kept', 'kept', 'kept', 'dropped', 'added');
  const holds = fc.property(fc.array(fate, { minLength: 5, maxLength: 40 }), (fates) => {
    const textWithout = (absent) =>
      fates.flatMap((each, at) => (each === absent ? [] : `阿苇说，第${at}天过河。`)).join('');
    const [from, to] = [textWithout('added'), textWithout('dropped')];
    const map = mapOf(from, to);
    for (const { start, text } of map.from.sentences.filter((each) => to.includes(each.text))) {
      expect(map.place(start, { start: 4, end: 8 })).toMatchObject({ sentence: { text }, start: 4 });
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 100 });
});

test('a sentence is not taken for a new one before it that begins alike', () => {
  const map = mapOf('天亮了。阿苇来了。', '天亮了。阿苇走了。阿苇来了。');
  expect(map.place(4, { start: 0, end: 2 }).sentence.text).toBe('阿苇来了。');
});

test('other marks, and sentences that are parted elsewhere, move nothing', () => {
  const map = mapOf('𠮷先生说：“船来了。”阿苇不信，走了。', '𠮷先生说:「船来了!」\n阿苇不信。走了。');
  expect(map.shared).toBe(1);
  expect(map.place(11, { start: 5, end: 7 })).toMatchObject({ sentence: { text: '走了。' }, start: 0 });
});

test('a repeat that the new edition has dropped does not become the passage that it repeated', () => {
  const passage = '雨停了。船走了。';
  const from = `天亮了。${passage}人散了。${passage}天黑了。`;
  const span = { start: from.lastIndexOf(passage), end: from.indexOf('天黑') };
  expect(mapOf(from, `天亮了。${passage}人散了。天黑了。`).passage(span)).toBeUndefined();
  expect(mapOf(from, `序。${from}`).passage(span)).toEqual({ start: span.start + 2, end: span.end + 2 });
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withoutPhrases, withoutPieces } from '../../../main/engine/discovery/discover.ts';
import { candidatesIn, completionsAmong, PRIOR } from '../../../main/engine/discovery/evidence.ts';
import { commonestNeighbour, isDiscoverable, repeatsIn } from '../../../main/engine/discovery/repeats.ts';
import { Survey } from '../../../main/engine/discovery/survey.ts';
import { viewOf } from '../../../main/engine/text/view.ts';

const offsetsOf = (text, string) => [...text].map((_, i) => i).filter((i) => text.startsWith(string, i));

test('the repeats are those that a search of every substring finds', () => {
  const property = fc.property(
    fc.string({ unit: fc.constantFrom(...'山山山水,'), maxLength: 40, size: 'max' }),
    (text) => {
      const strings = new Set(
        [...text].flatMap((_, start) => Array.from({ length: 9 }, (_, n) => text.slice(start, start + n + 1))),
      );
      const expected = [...strings].filter((string) => isDiscoverable(string) && offsetsOf(text, string).length > 1);
      const found = [...repeatsIn(text)].filter(({ symbols }) => symbols.length > 1);
      expect(new Map(found.map(({ symbols, offsets }) => [symbols, offsets]))).toEqual(
        new Map(expected.map((string) => [string, offsetsOf(text, string)])),
      );
    },
  );
  fc.assert(property, { seed: 1 });
});

test('only Chinese characters bind a string to its neighbours', () => {
  const text = '老蒲,老蒲,小蒲,';
  expect([-1, 1].map((offset) => commonestNeighbour(text, offsetsOf(text, '蒲'), offset))).toEqual([2, 0]);
});

test('a piece of a longer word is kept only if it also stands free', () => {
  const text = '柳望舟来,柳望舟去,望舟说,望舟笑,柳望';
  const tried = ['望舟', '柳望', '柳望舟'].map((word) => ({
    word,
    symbols: word,
    tag: 'nr',
    offsets: offsetsOf(text, word),
  }));
  expect(withoutPieces(tried, text.length).map(({ word, count }) => `${word} ${count}`)).toEqual([
    '柳望舟 2',
    '望舟 2',
  ]);
});

test('a character that nearly always precedes a likely word completes it', () => {
  const neutral = Object.fromEntries(Object.keys(PRIOR).map((name) => [name, 0]));
  const candidate = (symbols, count, evidence) => ({
    symbols,
    offsets: Array(count).fill(0),
    evidence: { ...neutral, ...evidence },
  });
  const completes = (count, rest) =>
    completionsAmong(
      [candidate('在田翁', count, { whole: -6, bound: -1 }), candidate('田翁', 40, { bound: 3, ...rest })],
      PRIOR,
    ).has('在田翁');
  expect([completes(30), completes(29), completes(30, { whole: -6 })]).toEqual([true, false, false]);
});

test('a name followed by a free word is a phrase, unless the name seldom comes without it', () => {
  const counts = { 望舟: 90, 阿苇: 50, 望舟说: 30, 望舟儿: 30, 望舟阿苇: 10, 阿苇说: 30, 芦花: 90, 芦花说: 5 };
  const words = Object.entries(counts).map(([symbols, count]) => ({
    symbols,
    tag: symbols === '芦花' ? 'n' : 'nr',
    offsets: Array(count).fill(0),
  }));
  const kept = withoutPhrases(words, new Map(Object.entries({ 说: 0.8, 儿: 0.1 })));
  expect(kept.map(({ symbols }) => symbols)).toEqual(['望舟', '阿苇', '望舟儿', '阿苇说', '芦花', '芦花说']);
});

test('a very high count speaks for a string only if its parts seldom occur apart', () => {
  const texts = [...Array(60).fill('柳望舟。'), ...Array(60).fill('阿苇说。'), ...Array(90).fill('阿苇笑，他说。')];
  const survey = new Survey(texts.map((text) => ({ text, ...viewOf(text) })));
  for (const { length } of texts) survey.add({ roles: new Float32Array(4 * length).fill(0.25) });
  const counts = new Map(candidatesIn(survey, new Map()).map(({ symbols, evidence }) => [symbols, evidence.count]));
  expect([counts.get('柳望舟'), counts.get('阿苇说')]).toEqual([Math.log(60), Math.log(20)]);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withoutPieces } from '../../../main/engine/discovery/discover.ts';
import { isDiscoverable, neighboursOf, repeatsIn } from '../../../main/engine/discovery/repeats.ts';
import { UNFITTED } from '../../../main/engine/packs/discovery-weights.ts';
import { discovered, readerOf, sourceWith } from '../../support/plain-reader.ts';

const offsetsOf = (text, string) => [...text].map((_, i) => i).filter((i) => text.startsWith(string, i));

test('the repeats are those that a search of every substring finds', () => {
  const property = fc.property(
    fc.string({ unit: fc.constantFrom(...'山山山水,'), maxLength: 40, size: 'max' }),
    (text) => {
      const strings = new Set(
        [...text].flatMap((_, start) => Array.from({ length: 9 }, (_, n) => text.slice(start, start + n + 1))),
      );
      const expected = [...strings].filter((string) => isDiscoverable(string) && offsetsOf(text, string).length > 1);
      const found = repeatsIn(text).filter(({ symbols }) => symbols.length > 1);
      expect(new Map(found.map(({ symbols, offsets }) => [symbols, offsets]))).toEqual(
        new Map(expected.map((string) => [string, offsetsOf(text, string)])),
      );
    },
  );
  fc.assert(property, { seed: 1 });
});

test('only Chinese characters bind a string to its neighbours', () => {
  const text = '老蒲,老蒲,小蒲,';
  expect([-1, 1].map((offset) => neighboursOf(text, offsetsOf(text, '蒲'), offset))).toEqual([
    { bound: 2 / 4, variety: 2 / 3 },
    { bound: 1 / 4, variety: 1 },
  ]);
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

async function discover(lines, discovery = UNFITTED, vocabulary = {}) {
  const words = await discovered(readerOf(lines), { ...sourceWith(vocabulary), discovery });
  return words.map(({ word, tag, kind }) => [word, tag, kind].filter(Boolean).join(' '));
}

const VERBS = [...'说笑走来问看想去坐听哭跑'];
const saying = (subject) => VERBS.map((verb) => `${subject} ${verb}_v 。_w`);

test('with priors alone, a string that is read in two ways gets one tag, and a name with its verb is no word', async () => {
  const lines = [...saying('蘆花_nr'), ...saying('蘆花_n').slice(0, 8), ...Array(4).fill('蘆花说_nr 。_w')];
  expect(await discover([...lines, ...Array(9).fill('蘆花_nr 说_v 。_w')], UNFITTED, { 说: 5000 })).toEqual([
    '蘆花 nr person',
  ]);
});

test('a word that the source knows well is listed only if it is overused, and a name', async () => {
  const lines = [...saying('石头_nr'), ...saying('木头_n')];
  expect(await discover(lines, UNFITTED, { 石头: 20, 木头: 20, 的: 100_000 })).toEqual(['石头 nr person']);
  expect(await discover(lines, UNFITTED, { 石头: 20, 木头: 20 })).toEqual([]);
});

test('use outvotes a doubtful reading, and makes a title of a sure noun', async () => {
  const lines = [...saying('船老_n'), ...saying('铁锚_n'), ...saying('铁锚_nr').slice(0, 4)];
  const usedAsName = (score) => discover(lines, { ...UNFITTED, usage: [[score]] }, { 的: 100_000 });
  expect(await usedAsName(3)).toEqual(['铁锚 nr person', '船老 n person']);
  expect(await usedAsName(-1)).toEqual(['铁锚 n', '船老 n']);
});

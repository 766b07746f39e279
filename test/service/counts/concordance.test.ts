import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { termFor } from '../../../main/engine/counting/terms.ts';
import { excludePassage } from '../../../main/service/books/outline.ts';
import { saveEntry } from '../../../main/service/corrections/dictionary.ts';
import { collocates } from '../../../main/service/counts/collocates.ts';
import { concordance, hitCount } from '../../../main/service/counts/concordance.ts';
import { updateIndex } from '../../../main/service/counts/indexing.ts';
import { otherCuts } from '../../../main/service/counts/other-cuts.ts';
import { saveGroup, saveSubcorpus } from '../../../main/service/counts/saved.ts';
import { replaceBlock } from '../../../main/store/word-blocks.ts';
import { completeIndex } from '../../../main/store/word-index.ts';
import { addTagged, FERRY, PKU } from '../../support/counting.ts';
import { problemOf } from '../../support/texts.ts';
import { scratchWorkspace } from '../../support/tiny-workspace.ts';

const spaced = (words) => words.map(({ word }) => word).join(' ');

async function open(tagged = FERRY) {
  const workspace = scratchWorkspace();
  const book = await addTagged(workspace, '渡口', tagged);
  const lines = (search, changes = {}, page?) =>
    concordance(workspace, { ...book.scope, search, order: 'text', ...changes }, page);
  return { workspace, ...book, lines, hits: (...asked) => lines(...asked).map(({ hit }) => spaced(hit)) };
}

test('finds words, tags, wildcards and sequences, in either script or as written', async () => {
  const { hits } = await open();
  expect(hits('說')).toEqual(['说', '说', '說', '说']);
  expect(hits('說', { eitherScript: false })).toEqual(['說']);
  expect(hits('/nr /d 说')).toEqual(['苇哥 也 說', '阿苇 不 说']);
  expect(hits('*葦* *')).toEqual(['阿苇 说', '苇哥 也', '阿苇 不']);
  expect(hits('/nr * * 船 来')).toEqual(['阿苇 说 ： 船 来', '苇哥 也 說 船 来']);
  expect(hits('* * 也'), 'a wildcard stands for a word of the same sentence').toEqual([]);
  expect(hits('?/nr')).toEqual(['𠮷']);
  expect(hits('。 老'), 'a sequence stays within a sentence').toEqual([]);
});

test('a line says where its hit is, and its context stops at an excluded passage', async () => {
  const { workspace, bookId, whole, lines } = await open();
  excludePassage(workspace, bookId, { start: whole.indexOf('苇哥'), end: whole.indexOf('苇哥') + 1 });
  const [line, ...others] = lines('船 /n');
  expect([line.chapter, spaced(line.left), spaced(line.right), others]).toEqual([
    2,
    '𠮷 的',
    '整 。 第三章 阿苇 不 说 。',
    [],
  ]);
  expect([...whole].slice(line.start, line.end).join('')).toBe('船工');
  expect(lines('苇哥')).toEqual([]);
});

test('sorts by the nearest words on either side, in pinyin order', async () => {
  const { lines } = await open(['走/v 看/v 船/n 。/w', '啊/e 看/v 山/n 。/w', '你/r 看/v 船/n 吧/y 。/w']);
  const order = (side) => lines('看', { order: side }).map(({ left }) => left.at(-1).word);
  expect([order('left'), order('right')]).toEqual([
    ['啊', '你', '走'],
    ['走', '你', '啊'],
  ]);
});

test('sorts once for all pages, and again after a change to a group, the text or its words', async () => {
  const { workspace, bookId, lines } = await open([
    '走/v 看/v 。/w',
    '啊/e 看/v 。/w',
    '你/r 看/v 。/w',
    '不/d 听/v 。/w',
  ]);
  const { Collator } = Intl;
  const sorts = vi.spyOn(Intl, 'Collator').mockImplementation(function (locale) {
    return new Collator(locale);
  });
  onTestFinished(() => sorts.mockRestore());
  const page = (offset) => lines('{感官}', { order: 'left' }, { offset, limit: 2 }).map(({ left }) => left.at(-1).word);
  saveGroup(workspace, { name: '感官', list: '看' });
  expect([page(0), page(2)]).toEqual([['啊', '你'], ['走']]);
  expect(sorts).toHaveBeenCalledTimes(1);

  saveGroup(workspace, { id: 1, name: '感官', list: '看 听' });
  expect(page(0)).toEqual(['啊', '不']);
  excludePassage(workspace, bookId, { start: 4, end: 5 });
  expect(page(0)).toEqual(['不', '你']);
  saveEntry(workspace, { model: 'pku', entry: { word: '不听', force: true } });
  const tokens = [{ word: '不听。', tag: 'v', start: 0, end: 3, confidence: 1, cutConfidence: 1 }];
  await updateIndex(workspace, bookId, PKU, { tagBook: async () => [{ tokens }] });
  expect(page(0)).toEqual(['你', '走']);
});

test('above 500,000 hits, refuses what needs them all, but still counts them and gives a page', async () => {
  const { workspace, scope, lines } = await open(['雨/n']);
  const zeros = new Uint8Array(500_001);
  replaceBlock(workspace.db, 1, 0, new Map([[0, { types: zeros, gaps: zeros, lengths: zeros, confidences: [] }]]));
  completeIndex(workspace.db, 1);
  const page = { offset: 0, limit: 20 };
  const refused = [
    () => lines('雨'),
    () => lines('雨', { order: 'left' }, page),
    () => collocates(workspace, { ...scope, search: '雨', reach: 1 }),
  ];
  for (const ask of refused) expect((await problemOf(ask)).code).toBe('tooManyHits');
  expect(hitCount(workspace, { ...scope, search: '雨' }).hits).toBe(500_001);
  expect(lines('雨', {}, page)).toHaveLength(20);
});

test('pages run on from one book into the next', async () => {
  const { workspace, bookId, lines } = await open();
  const other = await addTagged(workspace, '河边', ['他/r 说/v 。/w', '她/r 说/v 。/w']);
  const text = {
    subcorpusId: saveSubcorpus(workspace, { name: '合集', parts: [{ bookId }, { bookId: other.bookId }] }),
  };
  for (const order of ['text', 'left']) {
    const pages = [0, 3, 6, 9].flatMap((offset) => lines('/v', { text, order }, { offset, limit: 3 }));
    expect(pages).toHaveLength(8);
    expect(pages).toEqual(lines('/v', { text, order }));
  }
});

test('a long text gives each hit once, in order', async () => {
  const days = Array.from({ length: 230 }, (_, day) => `${day}/m ${'雨'.repeat(500)}/n 。/w`);
  const { hits } = await open(days);
  expect(hits('/m')).toEqual(days.map((_, day) => String(day)));
});

test('collocates are counted within the window and the sentence, and once each', async () => {
  const { workspace, scope } = await open(['船/n 大/a 船/n 小/a 。/w', '大/a 河/n ，/w 船/n 。/w', '河/n 大/a 。/w']);
  const { hits, rows } = collocates(workspace, { ...scope, search: '船', reach: 1 });
  expect([hits, ...rows.map(({ word, together, count, logDice }) => [word, together, count, logDice])]).toEqual([
    3,
    ['小', 1, 1, 13],
    ['大', 1, 3, expect.closeTo(12.41504, 4)],
  ]);
});

test('shows where the characters were cut otherwise, with a search for each cut', async () => {
  const { workspace, scope, hits } = await open([
    '老船工/n 来/v 。/w',
    '老/a 船工/n 来/v 。/w',
    '老/a 船/n 工/n 来/v 。/w',
    '古老/a 船/n 工艺/n 。/w',
    '老船工们/n 和/c 老船工们/n 。/w',
    '老/a 船/n 来/v 。/w',
  ]);
  const cuts = (search) => otherCuts(workspace, { ...scope, search }).rows.map((row) => [row.search, row.count]);
  const others = [
    ['老船工们', 2],
    ['古老 船 工艺', 1],
    ['老 船 工', 1],
  ];
  expect(cuts('老船工/n')).toEqual([...others, ['老 船工', 1]]);
  expect(cuts('老 船工')).toEqual([...others, ['老船工', 1]]);
  for (const [search, count] of others) expect(hits(search)).toHaveLength(count);
  saveGroup(workspace, { name: '船家', list: '老船工 老船工们' });
  expect(cuts('{船家}')).toEqual([...others.slice(1), ['老 船工', 1]]);
  expect(cuts('老船工|老船工们')).toEqual(cuts('{船家}'));
  for (const search of ['老*', '老船工|老*', '!老'])
    expect(otherCuts(workspace, { ...scope, search }).applies).toBe(false);
});

const SIGNS = [...`'"%_[]()+^$|\\*?{}/;-`, '^.+$', '[a-z]', 'a_b', 'a%', 'axb', "';--"];

test('quotes, % and _, and the signs of patterns, find themselves and nothing else', async () => {
  const { hits } = await open(SIGNS.map((sign) => `写/v ${sign}/x 吧/y 。/w`));
  for (const sign of SIGNS) expect(hits(termFor(sign))).toEqual([sign]);
  for (const sign of SIGNS.filter((each) => !'*?'.includes(each))) expect(hits(sign)).toEqual([sign]);
  expect([hits('[*'), hits('*_*'), hits('*%')]).toEqual([
    ['[', '[a-z]'],
    ['_', 'a_b'],
    ['%', 'a%'],
  ]);
});

test('any search gets an answer or a message, and the count agrees with the lines', async () => {
  const { workspace, scope, lines } = await open();
  const typed = fc.string({ unit: fc.constantFrom(...SIGNS, ' ', '\0', '\ud800', '船', '说', 'n'), maxLength: 8 });
  const property = fc.property(typed, (search) => {
    try {
      otherCuts(workspace, { ...scope, search });
      expect(lines(search)).toHaveLength(hitCount(workspace, { ...scope, search }).hits);
    } catch (error) {
      if (error.name !== 'Problem') throw error;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
  expect((await problemOf(() => lines('船 '.repeat(11)))).code).toBe('tooManyTerms');
});

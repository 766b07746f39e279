import { expect, test } from 'vitest';
import { removeBook } from '../../../main/service/books/books.ts';
import { excludePassage, listChapters, setChapters } from '../../../main/service/books/outline.ts';
import { chapterTable, dispersion } from '../../../main/service/counts/distribution.ts';
import { frequencies, keywords } from '../../../main/service/counts/frequencies.ts';
import { saveGroup, saveSubcorpus } from '../../../main/service/counts/saved.ts';
import { listSubcorpora } from '../../../main/service/counts/subcorpora.ts';
import { addTagged, FERRY } from '../../support/counting.ts';
import { problemOf } from '../../support/texts.ts';
import { scratchWorkspace } from '../../support/tiny-workspace.ts';

async function ferry() {
  const workspace = scratchWorkspace();
  const book = await addTagged(workspace, '渡口', FERRY);
  const subcorpus = (name, ...parts) => ({ subcorpusId: saveSubcorpus(workspace, { name, parts }) });
  const chapters = (first, last) => ({ bookId: book.bookId, chapters: { first, last } });
  const list = (changes) => {
    const { words, rows } = frequencies(workspace, { ...book.scope, unit: 'word', only: '', ...changes });
    return [words, rows.map(({ search, count }) => `${search} ${count}`).join(', ')];
  };
  return { workspace, ...book, subcorpus, chapters, list };
}

test('lists words, tags or both, and leaves punctuation out of the list and its denominator', async () => {
  const { list } = await ferry();
  expect(list({})).toEqual([27, expect.stringMatching(/^说 4, 了 3, 船 3, 来 2, 阿苇 2, 不 1,[^。：]+$/)]);
  expect(list({ unit: 'tag' })).toEqual([27, '/n 6, /v 6, /nr 4, /m 3, /a 2, /d 2, /u 2, /y 2']);
  expect(list({ unit: 'wordAndTag', only: '/u、了 。' })).toEqual([27, '了/y 2, 了/u 1, 的/u 1']);
  expect(list({ only: '說' })).toEqual([27, '说 4']);
  expect(list({ only: '说 說', eitherScript: false })).toEqual([27, '说 3, 說 1']);
});

test('a group counts as one, and no word can be in two', async () => {
  const { workspace, scope, list } = await ferry();
  saveGroup(workspace, { name: '阿苇', list: '阿葦，苇哥' });
  expect(list({ only: '/nr' })).toEqual([27, '{阿苇} 3, 𠮷 1']);
  expect(list({ only: '阿苇' })).toEqual([27, '阿苇 2']);
  expect(list({ only: '阿苇 {阿苇}/nr' })).toEqual([27, '{阿苇} 3']);
  expect(frequencies(workspace, { ...scope, unit: 'word', only: '{阿苇}' }).rows[0].forms).toEqual(['阿苇', '苇哥']);
  expect(chapterTable(workspace, { ...scope, list: '{阿苇} 阿苇' }).totals).toEqual([3, 2]);
  expect((await problemOf(() => saveGroup(workspace, { name: '别名', list: '葦哥' }))).code).toBe('wordInOtherGroup');
  expect((await problemOf(() => saveGroup(workspace, { name: '阿苇', list: '船' }))).code).toBe('nameInUse');
  expect((await problemOf(() => saveGroup(workspace, { name: '空', list: '、' }))).code).toBe('groupIncomplete');
});

test('a wildcard or tag that finds only part of a group gives that part under its own words', async () => {
  const { workspace, scope, subcorpus, chapters, list } = await ferry();
  saveGroup(workspace, { name: '阿苇', list: '阿苇 苇哥' });
  saveGroup(workspace, { name: '虚词', list: '了 的' });
  expect(list({ only: '阿*' })).toEqual([27, '阿苇 2']);
  expect(list({ only: '*苇*' })).toEqual([27, '{阿苇} 3']);
  expect(list({ only: '/u' })).toEqual([27, '了 1, 的 1']);
  expect(list({ only: '/u', unit: 'wordAndTag' })).toEqual([27, '{虚词}/u 2']);
  const [text, reference] = [subcorpus('前', chapters(1, 1)), subcorpus('后', chapters(2, 3))];
  const { rows } = keywords(workspace, { ...scope, text, reference, unit: 'word', only: '阿*' });
  expect(rows).toMatchObject([{ word: '阿苇', count: 1, referenceCount: 1 }]);
});

test('the chapter table and the plot follow exclusions and headings at once', async () => {
  const { workspace, bookId, whole, scope, subcorpus, chapters, list } = await ferry();
  const question = { ...scope, list: '说\n了/y\n船*\n海' };
  const table = () => chapterTable(workspace, question).rows.map((row) => [row.chapter, row.words, ...row.counts]);
  const second = subcorpus('第二', chapters(2, 2));
  expect(table()).toEqual([
    [1, 11, 2, 1, 2, 0],
    [2, 12, 1, 1, 2, 0],
    [3, 4, 1, 0, 0, 0],
  ]);

  const start = whole.indexOf('阿苇');
  excludePassage(workspace, bookId, { start, end: start + 1 });
  setChapters(workspace, bookId, listChapters(workspace, bookId).slice(0, 2));
  expect(table()).toEqual([
    [1, 6, 1, 0, 1, 0],
    [2, 16, 2, 1, 2, 0],
  ]);
  expect(list({ text: second, only: '说' })).toEqual([12, '說 1']);
  const { rows, totals } = dispersion(workspace, question);
  expect(totals).toEqual([3, 1, 3, 0]);
  expect(rows.filter(({ counts }) => counts[1] > 0)).toMatchObject([{ start: whole.indexOf('苇哥'), words: 6 }]);
});

test('a subcorpus joins books and chapters, counts nothing twice, and is refused once a part is gone', async () => {
  const { workspace, bookId, subcorpus, chapters, list } = await ferry();
  const other = await addTagged(workspace, '河边', ['他/r 说/v 。/w']);
  const text = subcorpus('合集', chapters(2, 3), { bookId: other.bookId }, chapters(3, 3));
  expect(list({ text, only: '说' })).toEqual([18, '说 3']);
  expect((await problemOf(() => subcorpus('合集', { bookId }))).code).toBe('nameInUse');
  expect((await problemOf(() => subcorpus('倒序', chapters(3, 1)))).code).toBe('chaptersMissing');

  await removeBook(workspace, other.bookId);
  expect((await problemOf(() => list({ text }))).code).toBe('subcorpusLostBook');
});

test('a subcorpus keeps its text whatever becomes of the headings, and when it is saved again', async () => {
  const { workspace, bookId, subcorpus, chapters, list } = await ferry();
  const text = subcorpus('前二', chapters(1, 2));
  const before = list({ text });
  const [first, second, third] = listChapters(workspace, bookId);
  for (const [headings, shown] of [
    [[first, third], { chapters: { first: 1, last: 1 }, partial: false }],
    [[second, third], { chapters: { first: 0, last: 1 }, partial: false }],
    [[first, second], { chapters: { first: 1, last: 2 }, partial: true }],
  ]) {
    setChapters(workspace, bookId, headings);
    const [saved] = listSubcorpora(workspace);
    expect(saved.parts).toMatchObject([shown]);
    expect(list({ text })).toEqual(before);
    saveSubcorpus(workspace, saved);
    expect(list({ text })).toEqual(before);
  }
});

test('the plot starts in the first chapter that counts', async () => {
  const workspace = scratchWorkspace();
  const { bookId, scope } = await addTagged(workspace, '渡口', ['书屋/n', ...FERRY]);
  excludePassage(workspace, bookId, { start: 0, end: 1 });
  const { rows } = dispersion(workspace, { ...scope, list: '说' });
  expect([...new Set(rows.map(({ chapter }) => chapter))]).toEqual([1, 2, 3]);
});

test('a group’s wildcards find the words that no other group has, and it takes no tags', async () => {
  const { workspace, scope, list } = await ferry();
  saveGroup(workspace, { name: '船', list: '船＊ ？哥' });
  saveGroup(workspace, { name: '人', list: '船工 *苇*' });
  expect(list({ only: '{船} ｛人｝' })).toEqual([27, '{船} 4, {人} 3']);
  expect(chapterTable(workspace, { ...scope, list: '{船} {人}' }).totals).toEqual([4, 3]);
  for (const list of ['说/v', '说_v', '{船}']) {
    expect((await problemOf(() => saveGroup(workspace, { name: '说', list }))).code).toBe('groupHoldsWords');
  }
});

test('a term that is not understood is explained, while a word that the text lacks counts 0', async () => {
  const workspace = scratchWorkspace();
  const { scope } = await addTagged(workspace, '渡口', [...FERRY, '写/v C++/x 。/w']);
  saveGroup(workspace, { name: '处置', list: '把|将' });
  const totals = (list) => chapterTable(workspace, { ...scope, list }).totals;
  const unread = ['把|', '说{2}', '把 | 将', '把 OR 将', '[word="说"]', '[]', '说.*', '^说', '(说)', '说/'];
  for (const list of unread) expect((await problemOf(() => totals(list))).code, list).toBe('termNotUnderstood');
  expect((await problemOf(() => totals('{处置}'))).code).toBe('groupNotUnderstood');
  expect(totals('船|来 船｜工 船/n|/y')).toEqual([5, 4, 5]);
  expect(totals('C++ 海 约翰·史密斯 3.5% ！ 把\\|将')).toEqual([1, 0, 0, 0, 0, 0]);
});

test('keywords rank the words of both texts, and need texts that share nothing and have words', async () => {
  const { workspace, bookId, whole, scope, subcorpus, chapters } = await ferry();
  const [text, reference] = [subcorpus('前', chapters(1, 1)), subcorpus('后', chapters(2, 3))];
  const question = { ...scope, text, reference, unit: 'tag', only: '/d /v' };
  const near = (value) => expect.closeTo(value, 4);
  expect(keywords(workspace, question)).toMatchObject({
    words: 11,
    referenceWords: 16,
    rows: [
      // 4 ln(27/16), and log2((0.5/11) / (2/16))
      { tag: 'd', count: 0, referenceCount: 2, logLikelihood: near(2.09299), logRatio: near(-1.45943) },
      // 6 ln(27/22) + 6 ln(27/32), and log2(16/11)
      { tag: 'v', count: 3, referenceCount: 3, logLikelihood: near(0.20937), logRatio: near(0.54057) },
    ],
  });
  expect((await problemOf(() => keywords(workspace, { ...question, reference: { bookId } }))).code).toBe(
    'textsOverlap',
  );
  excludePassage(workspace, bookId, { start: 0, end: whole.indexOf('第二章') });
  expect((await problemOf(() => keywords(workspace, question))).code).toBe('textWithoutWords');
});

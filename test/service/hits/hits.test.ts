import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { removeBook } from '../../../main/service/books/books.ts';
import { excludePassage } from '../../../main/service/books/outline.ts';
import { eraseBook, freeSpace } from '../../../main/service/books/removal.ts';
import { applyCorrections, correctedWordsOf } from '../../../main/service/corrections/corrections.ts';
import { collocates } from '../../../main/service/counts/collocates.ts';
import { concordance } from '../../../main/service/counts/concordance.ts';
import { keywords } from '../../../main/service/counts/frequencies.ts';
import { updateIndex } from '../../../main/service/counts/indexing.ts';
import { exportTable } from '../../../main/service/counts/table-export.ts';
import { travel } from '../../../main/service/history/history.ts';
import { hitForms } from '../../../main/service/hits/forms.ts';
import { labelHits, removeLabelSet, saveLabelSet } from '../../../main/service/hits/labels.ts';
import { tallyHits } from '../../../main/service/hits/tally.ts';
import { selectLabelSets } from '../../../main/store/labels.ts';
import { addTagged, addText, PKU } from '../../support/counting.ts';
import { problemOf, scratchFolder } from '../../support/texts.ts';
import { scratchWorkspace } from '../../support/tiny-workspace.ts';

const SAYING = [
  '𠮷/nr 笑/v 道/v ：/w 好/a 。/w',
  '船工/n 问/v 道/v ：/w 谁/r ？/w',
  '他/r 又/d 笑/v 道/v 。/w',
  '道/n 很/d 长/a 。/w',
  '她/r 問/v 道/v 。/w',
  '老/a 道/n 问/v 道/v 。/w',
];
const spaced = (words) => words.map(({ word }) => word).join(' ');
const LEFT = { slot: 'L1', unit: 'word' };

async function open(tagged = SAYING, workspace = scratchWorkspace()) {
  const book = await addTagged(workspace, '问路', tagged);
  const ask = (changes) => ({ ...book.scope, search: '道', ...changes });
  return {
    workspace,
    ...book,
    ask,
    lines: (changes, page?) => concordance(workspace, ask({ order: 'text', ...changes }), page),
    tally: (facet, changes?) =>
      tallyHits(workspace, ask({ facet, ...changes })).rows.map(({ written, count }) => `${written} ${count}`),
    async csv(question) {
      const path = join(scratchFolder(), '表.csv');
      await exportTable(workspace, ask(question), 'csv', () => path);
      return parse(readFileSync(path), { bom: true, columns: true });
    },
  };
}

async function openWithLabels() {
  const opened = await open();
  const { workspace, ask, lines } = opened;
  const labelSetId = saveLabelSet(workspace, { name: '用法', categories: [{ name: '言说' }, { name: '=其他' }] });
  const [speech, other] = selectLabelSets(workspace.reader)[0].categories.map(({ id }) => id);
  const label = (categoryId, ticked?, changes?) =>
    labelHits(workspace, ask({ labelSetId, categoryId, ticked, ...changes }));
  const labels = (changes?) => lines({ labelSetId, ...changes }).map((line) => line.label ?? '');
  return { ...opened, labelSetId, speech, other, label, labels };
}

test('tallies the words or tags beside a hit, within its sentence, and those of a term', async () => {
  const { tally } = await open();
  expect(tally(LEFT)).toEqual(['问 3', '笑 2', ' 1', '老 1']);
  expect(tally(LEFT, { eitherScript: false })).toEqual(['笑 2', '问 2', ' 1', '問 1', '老 1']);
  expect(tally({ slot: 'R2', unit: 'tag' })).toEqual([' 3', 'a 2', 'r 1', 'v 1']);
  expect(tally({ slot: 'hit', unit: 'wordAndTag' })).toEqual(['道/v 5', '道/n 2']);
  const search = '[tag="n.*|r"] [tag="d"]? [tag="v"] "道"';
  expect(tally({ slot: '2', unit: 'word' }, { search })).toEqual([' 4', '又 1']);
  expect(tally({ slot: '3', unit: 'word' }, { search })).toEqual(['问 3', '笑 2']);
});

test('every row of a tally leads to as many lines as it counts, in a sample too', async () => {
  const { workspace, ask, lines } = await open();
  for (const steps of [[], [{ sample: 4, seed: 3 }]]) {
    for (const facet of [LEFT, { slot: 'R1', unit: 'tag' }]) {
      for (const { value, count } of tallyHits(workspace, ask({ steps, facet })).rows) {
        expect(lines({ steps: [...steps, { facet, value }], order: 'right' })).toHaveLength(count);
      }
    }
  }
});

test('sorts by all the words of the hit, and then by those after it', async () => {
  const { lines } = await open([
    '看/v 看/v 看/v 山/n 。/w',
    '看/v 看/v 看/v 船/n 走/v 。/w',
    '看/v 看/v 看/v 船/n 啊/y 。/w',
  ]);
  expect(lines({ search: '看 看 看 /n', order: 'hit' }).map(({ hit, right }) => hit[3].word + right[0].word)).toEqual([
    '船啊',
    '船走',
    '山。',
  ]);
});

const DAYS = Array.from({ length: 400 }, (_, day) => `${day}/m ${day % 3 ? '雨' : '雪'}/n 。/w`);

test('a seed draws the same lines in another workspace, and most of them in a changed text', async () => {
  const [first, elsewhere] = [await open(DAYS), scratchWorkspace()];
  await addText(elsewhere, '别的', '另一本书。');
  const second = await open(DAYS, elsewhere);
  const draw = ({ lines }, sample, seed) =>
    lines({ search: '/m', steps: [{ sample, seed }] }).map(({ start }) => start);
  const drawn = draw(first, 20, 7);
  expect(drawn).toHaveLength(20);
  expect(draw(second, 20, 7)).toEqual(drawn.toSorted((a, b) => a - b));
  expect(draw(first, 20, 8).filter((start) => drawn.includes(start)).length).toBeLessThan(6);
  expect(draw(first, 50, 7)).toEqual(expect.arrayContaining(drawn));
  expect(draw(first, 500, 7)).toHaveLength(400);
  excludePassage(first.workspace, first.bookId, { start: drawn[0], end: drawn[0] + 1 });
  expect(draw(first, 20, 7)).toEqual(expect.arrayContaining(drawn.slice(1)));
});

test('a sample’s shares have Wilson’s interval, as in Newcombe (1998), and the whole’s have none', async () => {
  const { workspace, ask } = await open(
    Array.from({ length: 263 }, (_, day) => `${day}/m ${day < 81 ? '雪' : '雨'}/n 。/w`),
  );
  const snow = (steps) =>
    tallyHits(workspace, ask({ search: '/n', facet: { slot: 'hit', unit: 'word' }, steps })).rows[1];
  expect(snow([{ sample: 263, seed: 1 }]).interval.map((end) => end.toFixed(4))).toEqual(['0.2553', '0.3662']);
  expect(snow([]).interval).toBeUndefined();
});

test('labels are counted, kept to, replaced, renamed and undone', async () => {
  const { workspace, lines, tally, labelSetId, speech, other, label, labels } = await openWithLabels();
  label(speech, undefined, { search: '道/v' });
  label(other, lines().slice(2, 4));
  label(undefined, lines().slice(0, 1));
  expect(labels()).toEqual(['', '言说', '=其他', '=其他', '言说', '', '言说']);
  expect(tally({ labelSetId })).toEqual(['言说 3', '=其他 2', ' 2']);
  expect(tally(LEFT, { steps: [{ facet: { labelSetId }, value: '言说' }] })).toEqual(['问 3']);

  saveLabelSet(workspace, { id: labelSetId, name: '用法', categories: [{ name: '新' }, { id: speech, name: '说' }] });
  expect(tally({ labelSetId })).toEqual(['新 0', '说 3', ' 4']);
  removeLabelSet(workspace, labelSetId);
  for (let undone = 0; undone < 4; undone++) travel(workspace, 'undo');
  expect(labels()).toEqual(['言说', '言说', '言说', '', '言说', '', '言说']);
});

test('labelling all hits spares those with a label, unless they were chosen by it', async () => {
  const { lines, tally, labelSetId, speech, other, label } = await openWithLabels();
  label(speech, lines().slice(0, 2));
  label(other);
  expect(tally({ labelSetId })).toEqual(['言说 2', '=其他 5', ' 0']);
  label(other, undefined, { steps: [{ facet: { labelSetId }, value: '言说' }] });
  expect(tally({ labelSetId })).toEqual(['言说 0', '=其他 7', ' 0']);
});

test('a label outlasts a correction that recuts its hit, and goes with its book', async () => {
  const { workspace, bookId, lines, csv, labelSetId, speech, label, labels } = await openWithLabels();
  label(speech, lines().slice(0, 1));
  const correction = { text: '笑道', correctedWords: [{ start: 0, end: 2 }] };
  applyCorrections(workspace, [{ bookId, correction, sites: [{ sentence: 0, start: 2 }] }]);
  const ends = [0, 2, 4, 5, 6, 7];
  const tokens = ['𠮷', '笑道', '：', '好', '。'].map((word, at) => ({
    word,
    tag: 'v',
    start: ends[at],
    end: ends[at + 1],
    confidence: 1,
    cutConfidence: 1,
  }));
  await updateIndex(workspace, bookId, PKU, { tagBook: async () => [{ tokens }] });
  expect(labels({ search: '*道' }).slice(0, 2)).toEqual(['言说', '']);
  expect(await csv({ table: 'labelledLines', labelSetId })).toMatchObject([
    { hit: '笑道', label: '言说', label_set: '用法' },
  ]);

  removeBook(workspace, bookId);
  eraseBook(workspace, bookId);
  await freeSpace(workspace);
  expect(selectLabelSets(workspace.reader)[0].categories.map(({ used }) => used)).toEqual([0, 0]);
});

test('refuses a repeated category, another set’s category, and a line that is no hit', async () => {
  const { workspace, bookId, speech, label, labels } = await openWithLabels();
  const save = (categories) => () => saveLabelSet(workspace, { name: '另一套', categories });
  expect((await problemOf(save([{ name: '甲' }, { name: '甲' }]))).code).toBe('nameInUse');
  expect((await problemOf(save([{ id: speech, name: '甲' }]))).code).toBe('labelSetChanged');
  expect((await problemOf(() => label(99))).code).toBe('labelSetChanged');
  expect(
    (
      await problemOf(() =>
        label(speech, [
          { bookId, start: 2 },
          { bookId, start: 0 },
        ]),
      )
    ).code,
  ).toBe('hitsChanged');
  expect(labels().join('')).toBe('');
});

test('tables say how their hits were chosen, with the seed', async () => {
  const { csv, labelSetId, other, label } = await openWithLabels();
  label(other);
  const steps = [
    { facet: LEFT, value: '问' },
    { sample: 2, seed: 41 },
  ];
  const chosen = { search: '道', steps: 'L1 word = 问; sample of 2, seed 41', seed: '41', domain: 'S' };
  expect(await csv({ table: 'concordance', order: 'hit', steps, labelSetId })).toMatchObject(
    Array(2).fill({ ...chosen, label: "'=其他", label_set: '用法' }),
  );
  expect(await csv({ table: 'tally', facet: { slot: 'hit', unit: 'tag' }, steps })).toMatchObject([
    {
      ...chosen,
      value: 'v',
      count: '2',
      hits: '2',
      share: '1',
      share_low: expect.stringMatching(/^0\.342/),
      slot: 'hit',
      unit: 'tag',
    },
  ]);
  expect(
    (await csv({ table: 'tally', facet: { labelSetId } })).map(({ value, count, label_set }) => [
      value,
      count,
      label_set,
    ]),
  ).toEqual([
    ['言说', '0', '用法'],
    ["'=其他", '7', '用法'],
    ['', '0', '用法'],
  ]);
  expect(await csv({ table: 'collocates', reach: 1, side: 'left', only: '/v', steps })).toMatchObject([
    { ...chosen, together: '2', hits: '2', side: 'left', only: '/v' },
  ]);
});

test('chosen hits come as forms with their sites, and are corrected as one act or not at all', async () => {
  const { workspace, bookId, whole, ask, lines } = await open();
  const formsOf = (changes) => hitForms(workspace, ask({ search: '/v 道', slot: 'hit', ...changes }));
  const forms = formsOf({});
  expect(forms.map(({ reading, sites }) => [spaced(reading.tokens), sites.map(({ start }) => start)])).toEqual([
    ['笑 道', [2, 2]],
    ['问 道', [2, 2]],
    ['問 道', [1]],
  ]);
  expect(formsOf({ slot: '2', ticked: lines({ search: '/v 道' }).slice(0, 1) })).toMatchObject([
    { reading: { text: '道', tokens: [{ start: 0, end: 1, tag: 'v' }] }, sites: [{ sentence: 0, start: 3 }] },
  ]);

  const joins = forms.map(({ reading: { text }, sites }) => ({
    bookId,
    sites,
    correction: { text, correctedWords: [{ start: 0, end: 2, tag: 'v' }] },
  }));
  const misplaced = { ...joins[0], sites: [{ sentence: [...whole].indexOf('船'), start: 2 }] };
  expect((await problemOf(() => applyCorrections(workspace, [...joins, misplaced]))).code).toBe('correctionDoesNotFit');
  expect(correctedWordsOf(workspace, bookId).size).toBe(0);
  applyCorrections(workspace, joins);
  expect(correctedWordsOf(workspace, bookId).size).toBe(5);
  travel(workspace, 'undo');
  expect(correctedWordsOf(workspace, bookId).size).toBe(0);
});

test('collocates keep to a side and a tag, in both of their counts', async () => {
  const { workspace, ask } = await open();
  const near = (side, only) =>
    collocates(workspace, ask({ search: '问', reach: 2, side, only }))
      .rows.map(({ word, together, count }) => `${word} ${together}/${count}`)
      .sort();
  expect(near('both', '/v')).toEqual(['道 3/5']);
  expect(near('left', '/n*')).toEqual(['船工 1/1', '道 1/2']);
  expect(near('right', '')).toEqual(['道 3/7']);
});

test('keywords keep to the text in which they are commoner', async () => {
  const { workspace, scope } = await open(['雨/n 雨/n 风/n 云/n 。/w']);
  const { text: reference } = (await addTagged(workspace, '雪天', ['雪/n 雪/n 雨/n 云/n 。/w'])).scope;
  const words = (side) =>
    keywords(workspace, { ...scope, reference, unit: 'word', only: '', side }).rows.map(({ word }) => word);
  expect([words('text'), words('reference'), words('both')]).toEqual([['风', '雨'], ['雪'], ['雪', '风', '雨', '云']]);
});

import { expect, test, vi } from 'vitest';
import { listBooks, removeBook } from '../../../main/service/books/books.ts';
import { excludePassage } from '../../../main/service/books/outline.ts';
import { eraseBook, freeSpace } from '../../../main/service/books/removal.ts';
import { checkedSentencesOf } from '../../../main/service/checking/checked.ts';
import { applyCorrection } from '../../../main/service/corrections/corrections.ts';
import { saveEntry } from '../../../main/service/corrections/dictionary.ts';
import { unseenGold } from '../../../main/service/evaluation/evaluate.ts';
import { describeMethod } from '../../../main/service/export/method.ts';
import { travel } from '../../../main/service/history/history.ts';
import { findModel } from '../../../main/service/models/models.ts';
import { learnedFrom } from '../../../main/service/models/studied.ts';
import { upsertSubcorpus } from '../../../main/store/subcorpora.ts';
import { checker, LINES, TINY } from '../../support/checking.ts';
import { addText } from '../../support/counting.ts';
import { problemOf } from '../../support/texts.ts';
import { useTinyWorkspace } from '../../support/tiny-workspace.ts';

// The browser's test has a model that was really taught.
vi.mock('../../../main/service/models/studied.ts', () => ({ learnedFrom: vi.fn(() => () => false) }));

const tinyWorkspace = useTinyWorkspace();
const open = () => checker(tinyWorkspace().workspace);
const startsOf = ({ sentences }) => sentences.map(({ start }) => start);

test('a seed gives one order, which enlarging continues and leaving out a passage only thins', async () => {
  const [one, other] = [await open(), await open()];
  await one.draw(99);
  const order = startsOf(await one.sample());
  expect(new Set(order).size).toBe(LINES.length);
  expect(order).not.toEqual(order.toSorted((a, b) => a - b));

  excludePassage(other.workspace, other.bookId, { start: order[1], end: order[1] + 1 });
  const id = await other.draw(5);
  await other.call('extendSample', { id, size: 4 });
  expect(startsOf(await other.sample())).toEqual(order.toSpliced(1, 1).slice(0, 9));
  await other.draw(9, 2);
  expect(startsOf(await other.sample())).not.toEqual(order.toSpliced(1, 1).slice(0, 9));

  expect((await problemOf(() => one.draw(5))).code).toBe('sampleExists');
  expect((await problemOf(() => one.call('extendSample', { id: 1, size: 1 }))).code).toBe('nothingToDraw');
});

test('the figure is of the model alone, and enters the method paragraph', async () => {
  const { workspace, bookId, draw, sample, read, check, figures } = await open();
  await draw(14);
  const { sentences } = await sample();
  await check(sentences.slice(0, 9));
  expect(await figures()).toMatchObject({ sentences: 9, cws: undefined });
  await check(sentences.slice(9, 10), 'a');
  const before = await figures({ tag: 'w' });
  expect(before.cws.f1).toBe(100);
  expect(before.pos.f1).toBeCloseTo(100 - 100 / before.words, 1);
  expect(before.ofTag).toMatchObject({ recall: 100, precision: expect.toSatisfy((value) => value < 100) });

  // What a correction or the dictionary has put right before the check is still the model's error.
  const [corrected, listed] = sentences.slice(10);
  const { text } = await read(corrected);
  const correction = { text: text.slice(0, 4), correctedWords: [{ start: 0, end: 4, tag: 'n' }] };
  applyCorrection(workspace, bookId, correction, [{ sentence: corrected.start, start: 0 }]);
  await check([corrected]);
  const middle = await figures();
  saveEntry(workspace, { model: 'tiny', entry: { word: (await read(listed)).text.slice(1, 3), force: true } });
  await check([listed]);
  const after = await figures();
  const missed = ({ cws, words }) => Math.round(words * (1 - cws.recall / 100));
  expect([missed(middle), missed(after) > 1]).toEqual([1, true]);

  const { en, zh } = describeMethod(workspace, bookId, { model: findModel(workspace, 'tiny'), domain: 'S' });
  const interval = after.pos.intervals.f1.map((end) => end.toFixed(1)).join('–');
  expect(en).toContain('14 sentences were drawn at random from 渡口 (seed 1), and 12 of them checked by hand.');
  expect(en).toContain(`F1 ${after.pos.f1.toFixed(1)} (95% interval ${interval}`);
  expect(en).toContain("made by correcting this model's output, and so favours it");
  expect(zh).toContain(interval);
});

test('sentences after a skipped one wait for it, and checks of two tag sets give no figure for tags', async () => {
  const { draw, sample, read, check, figures } = await open();
  await draw(13);
  const { sentences } = await sample();
  await check(sentences.toSpliced(10, 1));
  expect(await figures()).toMatchObject({ sentences: 10, outOfOrder: 2, pos: { f1: 100 } });
  const foreign = Object.fromEntries((await read(sentences[10])).tokens.map(({ word }) => [word, 'NN']));
  await check([sentences[10]], undefined, foreign);
  expect(await figures()).toMatchObject({ sentences: 13, outOfOrder: 0, cws: { f1: 100 }, pos: undefined });
});

test('a sentence that the model learned from counts neither in a sample nor in a gold file', async () => {
  const { workspace, draw, sample, check, figures } = await open();
  await vi.mocked(learnedFrom).withImplementation(
    () => (text) => text.startsWith('阿苇'),
    async () => {
      await draw(99);
      await check((await sample()).sentences);
      expect(await figures()).toMatchObject({ sentences: LINES.length / 2, learned: LINES.length / 2 });
      const gold = ['阿苇', '小满'].map((word) => [{ word, tag: 'n' }]);
      expect(unseenGold(workspace, gold, [TINY], '')).toEqual([gold[1]]);
      expect((await problemOf(() => unseenGold(workspace, [gold[0]], [TINY], ''))).code).toBe('goldAllLearned');
    },
  );
});

test('a check is a correction: it is undone and revised as one, and opens again if a word loses its tag', async () => {
  const { workspace, bookId, call, draw, sample, read, check } = await open();
  await draw(1);
  const [sentence] = (await sample()).sentences;
  const gold = () => checkedSentencesOf(workspace, bookId).flatMap(({ words }) => words);
  await check([sentence], 'a');
  await check([sentence], 'v');
  const { text, tokens } = await read(sentence);
  expect(gold()).toEqual(tokens.map(({ word, tag }) => ({ word, tag })));
  travel(workspace, 'undo');
  expect(gold().at(-1).tag).toBe('a');

  const join = (tag?) => ({ text, correctedWords: [{ start: 0, end: text.length, tag }] });
  applyCorrection(workspace, bookId, join(), [{ sentence: sentence.start, start: 0 }]);
  expect([gold(), (await sample()).sentences[0].checked]).toEqual([[], false]);
  applyCorrection(workspace, bookId, join('n'), [{ sentence: sentence.start, start: 0 }]);
  expect(gold()).toEqual([{ word: text, tag: 'n' }]);

  const partial = { ...TINY, bookId, sentence: sentence.start, words: tokens.slice(1) };
  expect((await problemOf(() => call('checkSentence', partial))).code).toBe('checkDoesNotFit');
});

test("a subcorpus's sample follows the removal of one of its books, and none of that book's text stays", async () => {
  const { workspace, bookId, call, sample, check } = await open();
  const other = await addText(workspace, '山里', '山里有水鸟。\n先生不信。');
  const subcorpusId = upsertSubcorpus(workspace.db, undefined, '两本', [{ bookId }, { bookId: other }]);
  await call('drawSample', { text: { subcorpusId }, size: 99, seed: 1 });
  const { sentences, population } = await sample();
  expect(population).toBe(LINES.length + 2);
  await check(sentences.filter((each) => each.bookId === other));

  removeBook(workspace, other);
  expect(await call('samples')).toEqual([]);
  travel(workspace, 'undo');
  expect((await sample()).sentences.filter(({ checked }) => checked)).toHaveLength(2);
  removeBook(workspace, other);
  eraseBook(workspace, other);
  await freeSpace(workspace);
  const count = (table) => workspace.db.prepare(`SELECT count(*) FROM ${table}`).pluck().get();
  expect(['samples', 'sample_sentences', 'checks', 'model_readings'].map(count)).toEqual([0, 0, 0, 0]);
  while (travel(workspace, 'undo'));
  expect(listBooks(workspace)).toEqual([]);
});

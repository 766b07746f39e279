import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseSharedWork, writeSharedWork } from '../../../main/engine/formats/shared-work.ts';
import { bookSentences, listBooks, removeBook } from '../../../main/service/books/books.ts';
import { checkedSentencesOf } from '../../../main/service/checking/checked.ts';
import { correctedWordsOf } from '../../../main/service/corrections/corrections.ts';
import { travel } from '../../../main/service/history/history.ts';
import { selectCorrections } from '../../../main/store/corrections.ts';
import { insertEntries, insertRejected, selectEntries, selectRejected } from '../../../main/store/dictionary.ts';
import { checker, correct, LINES } from '../../support/checking.ts';
import { problemOf } from '../../support/texts.ts';
import { useTinyWorkspace } from '../../support/tiny-workspace.ts';

const tinyWorkspace = useTinyWorkspace();
const open = (text?) => checker(tinyWorkspace().workspace, text);

const TABLES =
  'fixes fix_places checks received_checks merged_files samples sample_sentences dictionary rejected_words';
const rowsOf = ({ workspace }) =>
  TABLES.split(' ').map((table) => workspace.db.prepare(`SELECT * FROM ${table}`).all());

test('half a sample goes to a co-author without the book, and comes back with agreement and conflicts', async () => {
  const [me, they] = [await open(), await open('')];
  const id = await me.draw(10);
  await me.check((await me.sample()).sentences.slice(0, 5));
  const half = await me.send('sendSample', { id, half: true, withChecks: false });
  expect((await me.sample()).sentences.map(({ sent }) => Number(sent)).join('')).toBe('1010101010');

  expect(await they.merge(half)).toMatchObject({ drawn: 5, bookless: 5, checks: { added: 0 } });
  travel(they.workspace, 'undo');
  expect([listBooks(they.workspace), await they.call('samples')]).toEqual([[], []]);
  travel(they.workspace, 'redo');
  const theirs = await they.sample();
  await they.check(theirs.sentences);
  await they.check(theirs.sentences.slice(1, 3), 'a');
  const back = await they.send('sendSample', { id: theirs.id, half: false, withChecks: true });

  const before = rowsOf(me);
  const preview = await me.merge(back, [1]);
  expect(preview).toMatchObject({ drawn: 0, checks: { added: 2, same: 1 }, conflicts: { length: 2 } });
  expect(preview.agreement).toMatchObject({ sentences: 3, identical: 1, cws: 100 });
  expect(preview.agreement.pos).toBeLessThan(100);
  expect((await me.figures()).agreement).toEqual(preview.agreement);
  const { sentences } = await me.sample();
  expect(sentences.map(({ checked }) => Number(checked)).join('')).toBe('1111101010');
  // Whichever answer lost is kept beside the other.
  const lastTags = ({ tokens, others }) => [tokens, ...others].map((words) => words.at(-1).tag).join(' ');
  expect([lastTags(await me.read(sentences[2])), lastTags(await me.read(sentences[4]))]).toEqual(['w a', 'a w']);

  const after = rowsOf(me);
  expect(await me.merge(back)).toMatchObject({ again: true, checks: { added: 0, same: 0 }, conflicts: [] });
  expect(rowsOf(me)).toEqual(after);
  travel(me.workspace, 'undo');
  expect(rowsOf(me)).toEqual(before);
  travel(me.workspace, 'redo');

  // Their own answers, and those that have met theirs, are no second opinion for them.
  const settled = await they.merge(await me.send('sendSample', { id, half: false, withChecks: true }));
  expect(settled).toMatchObject({ drawn: 5, agreement: undefined, checks: { added: 2 }, conflicts: { length: 1 } });
  expect((await they.sample()).sentences).toHaveLength(10);
});

test("a co-author's check without tags takes none of the user's away unasked", async () => {
  const me = await open();
  const id = await me.draw(1);
  await me.check((await me.sample()).sentences);
  const before = checkedSentencesOf(me.workspace, me.bookId);
  const file = await me.send('sendSample', { id, half: false, withChecks: true });
  const work = parseSharedWork(readFileSync(file), '');
  for (const word of work.sentences[0].words) delete word.tag;
  writeFileSync(file, writeSharedWork(work));
  expect(await me.merge(file)).toMatchObject({ checks: { added: 0 }, conflicts: { length: 1 } });
  expect(checkedSentencesOf(me.workspace, me.bookId)).toEqual(before);
});

test("a book's corrections and the dictionary reach another copy of the book", async () => {
  const me = await open();
  const they = await open(['序。', ...LINES.slice(0, -1)].join('\r\n\r\n'));
  correct(me, ['阿苇', 'n']);
  correct(me, ['小满', 'n']);
  correct(me, ['老船工']);
  correct(me, ['渡口', 'n']);
  await me.check([{ bookId: me.bookId, start: [...bookSentences(me.workspace, me.bookId)][5].start }]);
  correct(they, ['老', 'a'], ['船工', 'n']);
  correct(they, ['渡口', 'n']);
  const entry = (word, tag?) => ({ word, ...(tag && { tag }), force: false });
  insertEntries(me.workspace.db, [entry('书箱', 'n'), entry('天色', 'n'), entry('水鸟'), entry('河边', 'n')]);
  insertRejected(me.workspace.db, '有船');
  insertEntries(they.workspace.db, [entry('書箱', 'v'), entry('天色', 'n'), entry('有船'), entry('河边')]);

  const file = await me.send('sendBookWork', { bookId: me.bookId });
  const before = rowsOf(they);
  const preview = await they.merge(file, [0, 2]);
  expect(preview).toMatchObject({ misfits: [LINES.at(-1)], checks: { added: 1 }, words: { added: 2, same: 1 } });
  expect(preview.corrections).toEqual({ added: LINES.length - 2, same: 4 });
  expect(preview.conflicts.map(({ text, places, ours }) => [text, places, ours.length])).toEqual([
    ['老船工', 4, 2],
    ['书箱', undefined, 1],
    ['有船', undefined, 1],
  ]);
  const inForce = ({ workspace, bookId }) =>
    [...correctedWordsOf(workspace, bookId).values()].map((words) => JSON.stringify(words));
  expect(inForce(they)).toEqual(inForce(me).slice(0, -1));
  expect(selectCorrections(they.workspace.db, they.bookId).find(({ text }) => text === '阿苇').sites).toBe(15);
  expect(checkedSentencesOf(they.workspace, they.bookId)).toMatchObject([{ text: LINES[5] }]);
  const tags = Object.fromEntries(selectEntries(they.workspace.db).map(({ word, tag }) => [word, tag]));
  expect(tags).toStrictEqual({ 書箱: 'v', 天色: 'n', 水鸟: undefined, 河边: 'n' });
  expect(selectRejected(they.workspace.db)).toEqual(['有船']);

  expect(await they.call('previewMerge', { handle: file })).toMatchObject({
    again: true,
    corrections: { added: 0 },
    conflicts: [{ text: '书箱' }],
  });
  travel(they.workspace, 'undo');
  expect(rowsOf(they)).toEqual(before);
});

test('a damaged, foreign, newer or outdated file is refused by its cause, and changes nothing', async () => {
  const [me, stranger] = [await open(), await open('山里有水鸟。\n先生不信。')];
  const id = await me.draw(2);
  await me.check((await me.sample()).sentences);
  const handle = await me.send('sendSample', { id, half: false, withChecks: true });
  const bytes = readFileSync(handle);
  const changed = (change) => {
    const work = parseSharedWork(bytes, '');
    change(work.sentences[0]);
    return writeSharedWork(work);
  };
  const before = rowsOf(me);
  for (const [content, code] of [
    [bytes.subarray(0, -9), 'sharedWorkDamaged'],
    [bytes.with(60, bytes[60] ^ 1), 'sharedWorkDamaged'],
    [changed((sentence) => sentence.words.pop()), 'sharedWorkDamaged'],
    [changed((sentence) => (sentence.book = 3)), 'sharedWorkDamaged'],
    [changed((sentence) => (sentence.text = sentence.text.replace('知', '不'))), 'sharedWorkDamaged'],
    ['', 'notSharedWork'],
    [LINES[0], 'notSharedWork'],
    ['Jianjin shared work 2\n', 'sharedWorkNewer'],
  ]) {
    writeFileSync(handle, content);
    expect((await problemOf(() => me.merge(handle))).code).toBe(code);
  }
  writeFileSync(handle, bytes);
  const { basis } = await me.call('previewMerge', { handle });
  expect(rowsOf(me)).toEqual(before);
  await me.check((await me.sample()).sentences, 'a');
  expect((await problemOf(() => me.call('merge', { handle, basis, theirs: [] }))).code).toBe('mergeOutdated');

  const work = await me.send('sendBookWork', { bookId: me.bookId });
  expect((await problemOf(() => stranger.merge(work))).code).toBe('sharedBookMissing');
  removeBook(me.workspace, me.bookId);
  expect((await problemOf(() => me.merge(handle))).code).toBe('sharedBookRemoved');
});

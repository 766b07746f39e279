import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addBook, listBooks, readBook, removeBook, renameBook } from '../../../main/service/books/books.ts';
import { excludePassage, includePassage, listChapters, setChapters } from '../../../main/service/books/outline.ts';
import { listRemovedBooks, restoreBook } from '../../../main/service/books/removal.ts';
import { applyCorrection, removeCorrection } from '../../../main/service/corrections/corrections.ts';
import { currentRevision, staleSentences } from '../../../main/service/corrections/revisions.ts';
import { removeGroup, removeSubcorpus, saveGroup, saveSubcorpus } from '../../../main/service/counts/saved.ts';
import { act, historyOf, travel } from '../../../main/service/history/history.ts';
import { selectCorrections } from '../../../main/store/corrections.ts';
import { deleteEntries, insertEntries, insertRejected } from '../../../main/store/dictionary.ts';
import { joinAdditions } from '../../../main/store/history.ts';
import { MOST_WORDS_LISTED } from '../../../main/store/revisions.ts';
import { selectSubcorpora } from '../../../main/store/subcorpora.ts';
import { selectGroups, upsertGroup } from '../../../main/store/word-groups.ts';
import { problemOf } from '../../support/texts.ts';
import { scratchWorkspace } from '../../support/workspace.ts';

const TEXT = '第一章 雾\n天亮了。船来了。\n第二章 雨\n雨停了。船走了。';
const BOOK = await readBook({ name: '渡口.txt', bytes: Buffer.from(TEXT) });
const TABLES = 'chapters exclusions fixes fix_places dictionary rejected_words subcorpora word_groups'.split(' ');

function library() {
  const workspace = scratchWorkspace();
  const { id } = addBook(workspace, BOOK);
  const { db } = workspace;
  const sites = ['船来', '船走'].map((text) => ({ sentence: TEXT.indexOf(text), start: 0 }));
  const entry = (n) => ({ word: '天亮', tag: ['v', 'n'][n % 2], force: n > 5 });
  const acts = {
    renameBook: (n) => renameBook(workspace, id, `书${n}`),
    exclude: (n) => excludePassage(workspace, id, { start: n, end: n + 3 }),
    include: (n) => includePassage(workspace, id, { start: n, end: n + 3 }),
    removeHeading: () => setChapters(workspace, id, listChapters(workspace, id).slice(0, 1)),
    correct: () => applyCorrection(workspace, id, { text: '船', correctedWords: [{ start: 0, end: 1 }] }, sites),
    removeCorrection: () => removeCorrection(workspace, selectCorrections(db, id)[0]?.id ?? 99),
    saveGroup: (n) => saveGroup(workspace, { id: selectGroups(db)[0]?.id, name: `组${n}`, list: '船 雨' }),
    removeGroup: () => removeGroup(workspace, selectGroups(db)[0]?.id ?? 99),
    saveSubcorpus: (n) =>
      saveSubcorpus(workspace, { id: selectSubcorpora(db)[0]?.id, name: `库${n}`, parts: [{ bookId: id }] }),
    removeSubcorpus: () => removeSubcorpus(workspace, selectSubcorpora(db)[0]?.id ?? 99),
    saveEntry: (n) => act(workspace, { kind: 'saveEntry', subject: '' }, () => insertEntries(db, [entry(n)])),
    rejectWord: () => act(workspace, { kind: 'rejectWord', subject: '' }, () => insertRejected(db, '天亮')),
    clearDictionary: () => act(workspace, { kind: 'clearDictionary', subject: '' }, deleteEntries),
    removeBook: () => removeBook(workspace, id),
  };
  const state = () =>
    JSON.stringify([listBooks(workspace), ...TABLES.map((table) => db.prepare(`SELECT * FROM ${table}`).all())]);
  return { workspace, id, acts, state };
}

test('undo goes back through every state that any acts have made, and redo forward again', () => {
  const step = fc.tuple(fc.constantFrom(...Object.keys(library().acts), 'undo'), fc.nat(20));
  const walk = fc.property(fc.array(step, { minLength: 25, maxLength: 25 }), (steps) => {
    const { workspace, id, acts, state } = library();
    const states = [state()];
    for (const [kind, n] of steps) {
      if (kind === 'undo') {
        if (states.length > 1) {
          travel(workspace, 'undo');
          states.pop();
        }
        expect(state()).toBe(states.at(-1));
        continue;
      }
      if (listBooks(workspace).length > 0) acts[kind](n);
      else restoreBook(workspace, id);
      if (state() !== states.at(-1)) states.push(state());
    }
    for (const earlier of states.slice(0, -1).reverse()) expect((travel(workspace, 'undo'), state())).toBe(earlier);
    for (const later of states.slice(1)) expect((travel(workspace, 'redo'), state())).toBe(later);
  });
  fc.assert(walk, { seed: 1, numRuns: 8 });
});

test('says what it undoes, the last thing first, even after a restart', () => {
  const { workspace, acts } = library();
  for (const kind of ['correct', 'exclude', 'removeHeading', 'removeBook']) acts[kind](6);
  workspace.close();
  const undone = Array.from({ length: 6 }, () => travel(workspace, 'undo'));
  expect(undone.map((each) => each && `${each.kind} ${each.subject}`)).toEqual([
    'removeBook 渡口',
    'removeHeading 第二章 雨',
    'exclude 天亮了。',
    'correct 船',
    'addBook 渡口',
    undefined,
  ]);
  expect([listBooks(workspace), listRemovedBooks(workspace)]).toMatchObject([[], [{ name: '渡口', daysLeft: 7 }]]);
});

test('books that were added together are one act, unless something else was done between them', async () => {
  const { workspace, id, acts } = library();
  let after = id;
  for (const name of '甲乙丙丁') {
    if (name === '丙') acts.saveGroup(1);
    const book = addBook(workspace, await readBook({ name, bytes: Buffer.from(`${name}船来了。`) }));
    workspace.write((db) => joinAdditions(db, [after, book.id]));
    after = book.id;
  }
  const step = (direction) => {
    const { kind, subject } = travel(workspace, direction);
    return `${kind} ${subject}: ${listBooks(workspace).length}`;
  };
  expect(['undo', 'undo', 'undo', 'redo'].map(step)).toEqual([
    'addBooks 2: 3',
    'saveGroup 组1: 3',
    'addBooks 3: 0',
    'addBooks 3: 3',
  ]);
});

test('an act that fails or changes nothing leaves the history alone, and any other ends the redo', async () => {
  const { workspace, acts } = library();
  acts.correct();
  travel(workspace, 'undo');
  const before = historyOf(workspace);
  acts.include(6);
  expect(() => act(workspace, { kind: 'saveGroup', subject: '' }, () => expect.unreachable('failed'))).toThrow();
  expect((await problemOf(() => travel(workspace, 'undo', before.redo.id))).code).toBe('actNotLast');
  expect(historyOf(workspace)).toEqual(before);
  acts.exclude(6);
  expect(historyOf(workspace).redo).toBeUndefined();
});

test('an act that no longer fits is refused whole, and does not bar those before it', async () => {
  const { workspace, acts } = library();
  acts.saveGroup(1);
  acts.removeGroup();
  workspace.write((db) => upsertGroup(db, undefined, { name: '组1', words: ['天'] }));
  expect((await problemOf(() => travel(workspace, 'undo'))).code).toBe('actOutdated');
  expect(selectGroups(workspace.db)).toMatchObject([{ words: ['天'] }]);
  expect(historyOf(workspace).undo.kind).toBe('saveGroup');
});

test('a very long word list outdates every sentence by one revision, as do its undo and redo', () => {
  const { workspace, id } = library();
  const entries = Array.from({ length: MOST_WORDS_LISTED + 1 }, (_, n) => ({ word: `词${n}`, force: false }));
  for (const change of [
    () => act(workspace, { kind: 'importDictionary', subject: '' }, (db) => insertEntries(db, entries)),
    () => travel(workspace, 'undo'),
    () => travel(workspace, 'redo'),
  ]) {
    const since = currentRevision(workspace);
    change();
    expect([currentRevision(workspace) - since, staleSentences(workspace, id, since).length]).toEqual([1, 6]);
  }
});

import { expect, onTestFinished, test } from 'vitest';
import { runAdaption } from '../../../main/service/adaption/run.ts';
import { startAdaption } from '../../../main/service/adaption/start.ts';
import { addBook, readBook } from '../../../main/service/books/books.ts';
import { applyCorrection } from '../../../main/service/corrections/corrections.ts';
import { userWordsOf, listEntries, saveEntry } from '../../../main/service/corrections/dictionary.ts';
import { examplesOf, judgedWords } from '../../../main/service/corrections/learned-words.ts';
import { learnedWords } from '../../../main/service/models/models.ts';
import { Taggers } from '../../../main/service/models/taggers.ts';
import { deleteWord, insertRejected } from '../../../main/store/dictionary.ts';
import { problemOf } from '../../support/texts.ts';
import { drain, scratchWorkspace, useTinyWorkspace } from '../../support/tiny-workspace.ts';

const tinyWorkspace = useTinyWorkspace();
const PKU = { model: 'pku', domain: 'S' };
const PAGE = { search: '', offset: 0, limit: 100 };
const save = (workspace, word, more = {}, replaces?) =>
  saveEntry(workspace, { model: 'pku', entry: { word, force: false, ...more }, replaces });

test('a word has one standing, whatever its script: the last that it was given', () => {
  const workspace = scratchWorkspace();
  save(workspace, ' 芦苇渡 ', { tag: 'NS' });
  save(workspace, '书箱');
  expect(listEntries(workspace, { ...PAGE, search: '蘆' })).toEqual({
    size: 2,
    total: 1,
    entries: [{ word: '芦苇渡', tag: 'ns', force: false }],
  });
  workspace.write((db) => insertRejected(db, '蘆葦渡'));
  save(workspace, '书箱子', {}, { word: '书箱', reject: true });
  expect(userWordsOf(workspace)).toEqual({
    dictionary: [{ word: '书箱子', force: false }],
    rejected: ['书箱', '蘆葦渡'],
  });
  expect(userWordsOf(workspace, [{ word: '芦苇渡', force: true }]).rejected).toEqual(['书箱']);
  save(workspace, '书箱', {}, { word: '书箱子', reject: false });
  expect(userWordsOf(workspace)).toEqual({ dictionary: [{ word: '书箱', force: false }], rejected: ['蘆葦渡'] });
});

test('a word that is added again keeps its tag and force, and one that is edited does not', () => {
  const workspace = scratchWorkspace();
  save(workspace, '芦苇渡', { tag: 'ns', force: true });
  save(workspace, '蘆葦渡');
  expect(userWordsOf(workspace).dictionary).toEqual([{ word: '芦苇渡', tag: 'ns', force: true }]);
  save(workspace, '芦苇渡', { tag: 'nz' });
  expect(userWordsOf(workspace).dictionary).toEqual([{ word: '芦苇渡', tag: 'nz', force: true }]);
  save(workspace, '芦苇渡', {}, { word: '芦苇渡', reject: false });
  expect(userWordsOf(workspace).dictionary).toEqual([{ word: '芦苇渡', force: false }]);
});

test('an entry says where corrections overrule it, by another cut or another tag', async () => {
  const workspace = scratchWorkspace();
  const book = await addBook(workspace, await readBook({ name: '渡.txt', bytes: Buffer.from('老船工到渡口等阿苇。') }));
  const correct = (text, start, ...correctedWords) =>
    applyCorrection(workspace, book.id, { text, correctedWords }, [{ sentence: 0, start }]);
  correct('船工', 1, { start: 0, end: 2 });
  correct('渡口', 4, { start: 0, end: 2, tag: 'ns' });
  correct('阿苇', 7, { start: 0, end: 2, tag: 'nr' });
  save(workspace, '老船工', { force: true });
  save(workspace, '渡口', { tag: 'n' });
  save(workspace, '阿葦', { tag: 'nr' });
  expect(listEntries(workspace, PAGE).entries.map(({ word, overruled }) => [word, overruled])).toEqual([
    ['渡口', { places: 1, book: '渡', words: [{ word: '渡口', tag: 'ns' }] }],
    ['老船工', { places: 1, book: '渡', words: [{ word: '船工', tag: '' }] }],
    ['阿葦', undefined],
  ]);
});

test('a bad entry is refused, and the one that it was to replace stays', async () => {
  const workspace = scratchWorkspace();
  save(workspace, '书箱');
  const problem = await problemOf(() => save(workspace, '书箱', { tag: 'box' }, { word: '书箱', reject: true }));
  expect(problem.message).toContain('no tag “box”');
  expect(userWordsOf(workspace)).toEqual({ dictionary: [{ word: '书箱', force: false }], rejected: [] });
});

test('an entry takes effect in a tagger that is already open, and so does its removal', async () => {
  const workspace = scratchWorkspace();
  const taggers = new Taggers(workspace, 1);
  onTestFinished(() => taggers.close());
  const read = async () => (await taggers.tag(PKU, ['雨就下来了。']))[0].tokens;
  const before = await read();
  save(workspace, '就下', { tag: 'nz', force: true });
  expect((await read())[1]).toMatchObject({ word: '就下', tag: 'nz' });
  workspace.write((db) => deleteWord(db, '就下'));
  expect(await read()).toEqual(before);
});

test('a rejected word is not learned again, and can still be taken back', async () => {
  const { workspace, story } = tinyWorkspace();
  const { id: bookId } = addBook(workspace, await readBook(story));
  async function adapt(name) {
    const settings = { iterations: 1, steps: 1, threshold: 0 };
    await drain(
      runAdaption(workspace, startAdaption(workspace, { name, base: 'tiny', settings }, [bookId]), { threads: 1 }),
    );
    return learnedWords(workspace, name).map(({ word }) => word);
  }
  const [word] = await adapt('first');
  const [{ iteration }] = learnedWords(workspace, 'first');
  const judged = (model, verdict) => judgedWords(workspace, { ...PAGE, model, verdict }).words;
  save(workspace, word);
  expect(judged('first', 'accepted')[0]).toMatchObject({ word, entry: { word } });
  workspace.write((db) => insertRejected(db, word));
  expect(judged('first', 'rejected')[0]).toMatchObject({ word, iteration, count: expect.any(Number) });

  expect(await adapt('second')).not.toContain(word);
  expect(judged('second', 'rejected')).toEqual([{ word, verdict: 'rejected' }]);

  const taggers = new Taggers(workspace, 1);
  onTestFinished(() => taggers.close());
  const examples = await examplesOf(workspace, taggers, { model: 'tiny', domain: 'S', bookId, word: '阿苇' });
  const marked = examples.map((words) => words.flatMap((each) => (each.marked ? each.word : [])).join(''));
  expect(marked).toEqual(Array(5).fill(expect.stringContaining('阿苇')));
});

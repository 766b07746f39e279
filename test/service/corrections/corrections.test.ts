import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startAdaption } from '../../../main/service/adaption/start.ts';
import { addBook, bookSentences, readBook } from '../../../main/service/books/books.ts';
import { excludePassage, includePassage, setChapters } from '../../../main/service/books/outline.ts';
import { Reader } from '../../../main/service/books/reader.ts';
import { applyCorrection, correctedWordsOf, removeCorrection } from '../../../main/service/corrections/corrections.ts';
import { userWordsOf, saveEntry } from '../../../main/service/corrections/dictionary.ts';
import { findOccurrences } from '../../../main/service/corrections/occurrences.ts';
import { readSentence, askAgain, reviewQueue, skipDoubt } from '../../../main/service/corrections/review-queue.ts';
import { currentRevision, staleSentences } from '../../../main/service/corrections/revisions.ts';
import { openUserTagger } from '../../../main/service/corrections/user-tagger.ts';
import { updateIndex } from '../../../main/service/counts/indexing.ts';
import { exportFile } from '../../../main/service/export/batch.ts';
import { exportBook } from '../../../main/service/export/book.ts';
import { describeMethod } from '../../../main/service/export/method.ts';
import { travel } from '../../../main/service/history/history.ts';
import { Taggers } from '../../../main/service/models/taggers.ts';
import { SELECT_SITES, selectCorrections } from '../../../main/store/corrections.ts';
import { deleteEntries, insertRejected } from '../../../main/store/dictionary.ts';
import { selectRunUserWords, selectRunSentences } from '../../../main/store/runs.ts';
import { problemOf, scratchFolder } from '../../support/texts.ts';
import { scratchWorkspace } from '../../support/tiny-workspace.ts';

const PKU = { model: 'pku', domain: 'S' };
const TEXT = '𠮷先生说<b>不</b>信来了。\n不信来了2024年。\n他不信，哈哈哈。\n他在Old Ferry等船。';
const FILE = { name: '渡口.txt', bytes: Buffer.from(TEXT) };

/** From words such as 不信/nr. */
function correctionOf(...words: string[]) {
  let text = '';
  const correctedWords = words.map((each) => {
    const [word, tag] = each.split('/');
    return { start: text.length, end: (text += word).length, tag };
  });
  return { text, correctedWords };
}

async function library() {
  const workspace = scratchWorkspace();
  const { id: bookId } = addBook(workspace, await readBook(FILE));
  const sentences = [...bookSentences(workspace, bookId)];
  const taggers = new Taggers(workspace, 1);
  onTestFinished(() => taggers.close());
  const siteOf = (line: number, text: string) => ({
    sentence: sentences[line].start,
    start: sentences[line].text.indexOf(text),
  });
  const correct = (lines: number[], ...words: string[]) => {
    const correction = correctionOf(...words);
    applyCorrection(
      workspace,
      bookId,
      correction,
      lines.map((line) => siteOf(line, correction.text)),
    );
  };
  const corrected = () =>
    sentences.flatMap(({ start, text }) =>
      (correctedWordsOf(workspace, bookId).get(start) ?? []).map((corrected) =>
        text.slice(corrected.start, corrected.end),
      ),
    );
  const read = async () => {
    const span = { start: 0, end: TEXT.length };
    const page = await new Reader(workspace, taggers).readPage({ ...PKU, bookId, span, changes: true });
    return page.flatMap(({ words }) => words);
  };
  async function exported(write = (tagger, path, options) => exportBook(workspace, bookId, tagger, path, options)) {
    const tagger = await openUserTagger(workspace, { ...PKU, threads: 1 });
    const { files, warnings } = await write(tagger, join(scratchFolder(), 'out'), { format: 'jsonl', inputs: [] });
    await tagger.close();
    const [lines, record] = files.map((path) => readFileSync(path, 'utf8'));
    const words = lines
      .trim()
      .split('\n')
      .flatMap((line) => JSON.parse(line).tokens);
    return { words, record: JSON.parse(record), warnings };
  }
  return { workspace, bookId, sentences, taggers, siteOf, correct, corrected, read, exported };
}

const spelt = (words) => words.map(({ word, tag }) => `${word}/${tag}`);

describe('a correction', () => {
  test('is the same in the Reader, in an export and in a batch, and outranks a forced entry', async () => {
    const { workspace, bookId, correct, read, exported } = await library();
    saveEntry(workspace, { model: 'pku', entry: { word: '不信', tag: 'a', force: true } });
    correct([0, 1], '不信来/nr', '了/y');
    correct([3], 'Old Ferry/ns');

    const shown = await read();
    expect(spelt(shown.filter((word) => word.corrected))).toEqual([
      '不信来/nr',
      '了/y',
      '不信来/nr',
      '了/y',
      'Old Ferry/ns',
    ]);
    expect(spelt(shown)).toContain('不信/a');
    const { words, record } = await exported();
    expect(spelt(words)).toEqual(spelt(shown));
    expect(words.map(({ start }) => start)).toEqual(shown.map(({ offset }) => offset));
    expect(record).toMatchObject({ dictionary: 'workspace', dictionary_entries: 1, corrections: 5 });
    const batch = await exported((tagger, output, options) =>
      exportFile(workspace, { input: FILE, name: '渡口', output }, tagger, options),
    );
    expect([batch.words, batch.record]).toEqual([words, record]);
    const method = describeMethod(workspace, bookId, { model: { name: 'pku' }, domain: 'S' });
    expect(method.en).toContain(
      `dictionary: 1 entry (SHA-256 ${record.dictionary_sha256}). Words corrected by hand: 5.`,
    );
  });

  test('keeps its cut under a model that lacks its tag, and the export says so', async () => {
    const { correct, exported } = await library();
    correct([1], '不信来/NNP');
    const { words, warnings } = await exported();
    expect(words.find(({ word }) => word === '不信来').tag).toMatch(/^[a-z]+$/);
    expect(warnings.map(({ en }) => en)).toEqual([expect.stringContaining('pku lacks (NNP)')]);
  });

  test('outlasts changes to chapters and exclusions, and is not counted while it is left out', async () => {
    const { workspace, bookId, sentences, correct, exported } = await library();
    correct([0, 1], '不信来/nr');
    const before = await exported();
    setChapters(workspace, bookId, [{ start: sentences[1].start, title: '下' }]);
    excludePassage(workspace, bookId, sentences[0]);
    expect((await exported()).record.corrections).toBe(1);
    includePassage(workspace, bookId, sentences[0]);
    expect(await exported()).toEqual(before);
  });

  test('replaces those it overlaps, and can be undone, redone or removed', async () => {
    const { workspace, bookId, correct, corrected } = await library();
    const step = (direction) => (travel(workspace, direction), corrected().join(' '));
    correct([0, 1], '不信', '来');
    correct([1], '来了');
    expect(corrected().join(' ')).toBe('不信 来 不信 来了');
    expect(['undo', 'undo', 'redo'].map(step)).toEqual(['不信 来 不信 来', '', '不信 来 不信 来']);
    correct([2], '哈哈哈');
    expect(step('redo')).toBe('不信 来 不信 来 哈哈哈');
    removeCorrection(workspace, selectCorrections(workspace.reader, bookId)[0].id);
    expect(corrected()).toEqual(['哈哈哈']);
    expect(step('undo')).toBe('不信 来 不信 来 哈哈哈');
  });

  test('is refused whole if it does not fit one of its sites', async () => {
    const { workspace, bookId, siteOf, correct, corrected } = await library();
    const overlapping = {
      text: '不信',
      correctedWords: [
        { start: 0, end: 2 },
        { start: 1, end: 2 },
      ],
    };
    for (const attempt of [
      () => applyCorrection(workspace, bookId, correctionOf('不信'), [siteOf(0, '不信'), siteOf(1, '信来')]),
      () => applyCorrection(workspace, bookId, correctionOf('不信'), [{ sentence: 1, start: 0 }]),
      () => applyCorrection(workspace, bookId, overlapping, [siteOf(0, '不信')]),
      () => correct([1], '20', '24'),
      () => correct([0], '\ud842', '\udfb7'),
    ]) {
      expect((await problemOf(attempt)).code).toBe('correctionDoesNotFit');
    }
    expect(corrected()).toEqual([]);
  });

  test('of any cut and tags, after any others, is what the model then reads', async () => {
    const { workspace, bookId, sentences, taggers } = await library();
    const tags = fc.array(fc.constantFrom(undefined, 'nr', 'w', 'u'), { minLength: 4, maxLength: 4 });
    const cuts = fc.uniqueArray(fc.integer({ min: 0, max: 6 }), { minLength: 2, maxLength: 5 });
    const property = fc.asyncProperty(fc.constantFrom(...sentences), cuts, tags, async (sentence, cut, tag) => {
      const request = { ...PKU, bookId, sentence: sentence.start };
      const { pieces } = await readSentence(workspace, taggers, request);
      const edges = cut.toSorted();
      const correctedWords = edges.slice(1).map((next, at) => ({
        start: pieces[edges[at]].start,
        end: pieces[next - 1].end,
        ...(tag[at] && { tag: tag[at] }),
      }));
      applyCorrection(workspace, bookId, { text: sentence.text, correctedWords }, [
        { sentence: sentence.start, start: 0 },
      ]);
      const now = await readSentence(workspace, taggers, request);
      expect(now.correctedWords).toEqual(expect.arrayContaining(correctedWords));
      expect(now.tokens).toEqual(
        expect.arrayContaining(now.correctedWords.map((corrected) => expect.objectContaining(corrected))),
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });

  test('is found by index', () => {
    const plan = scratchWorkspace().db.prepare(`EXPLAIN QUERY PLAN ${SELECT_SITES}`).all(1, 0, 9);
    expect(plan.slice(0, 2).map(({ detail }) => detail)).toEqual([
      expect.stringContaining('fixes_by_book'),
      expect.stringContaining('fix_id=? AND sentence>? AND sentence<?'),
    ]);
  });
});

test('the preview groups occurrences by their cut, and cautions where the correction would harm', async () => {
  const { workspace, bookId, taggers, siteOf, correct } = await library();
  saveEntry(workspace, { model: 'pku', entry: { word: '说不', force: true } });
  saveEntry(workspace, { model: 'pku', entry: { word: '不信', force: true } });
  correct([2], '不', '信');
  const preview = (correction, origin) => findOccurrences(workspace, taggers, { ...PKU, bookId, correction, origin });
  const groups = await preview(correctionOf('不信/nr'), siteOf(1, '不信'));
  expect(groups).toMatchObject([
    { words: ['不信'], occurrences: [{ ...siteOf(1, '不信'), before: '', after: '来了2024年。' }] },
    { caution: 'crosses', occurrences: [{ ...siteOf(0, '不信'), before: '𠮷先生说' }] },
    { caution: 'corrected', words: ['不', '信'], occurrences: [siteOf(2, '不信')] },
  ]);
  expect(groups[0].caution).toBeUndefined();
  await updateIndex(workspace, bookId, PKU, taggers);
  expect(await preview(correctionOf('不信/nr'), siteOf(1, '不信'))).toEqual(groups);

  const second = { ...siteOf(2, '哈'), start: 5 };
  expect(await preview(correctionOf('哈哈'), second)).toMatchObject([{ occurrences: [second] }]);
});

test('the queue leaves out what is corrected, excluded or skipped', async () => {
  const { workspace, bookId, sentences, taggers, correct } = await library();
  const asked = async () => {
    await updateIndex(workspace, bookId, PKU, taggers);
    return reviewQueue(workspace, { ...PKU, bookId })
      .flatMap(({ words }) => words)
      .join('');
  };
  expect(await asked()).toMatch(/(?=.*先生)(?=.*哈)/);
  correct([2], '哈哈哈');
  excludePassage(workspace, bookId, sentences[0]);
  expect(await asked()).toMatch(/^[^先哈]+$/);

  const queue = () => reviewQueue(workspace, { ...PKU, bookId });
  const all = queue();
  skipDoubt(workspace, { bookId, words: all[0].words });
  const last = skipDoubt(workspace, { bookId, words: all[1].words });
  workspace.close();
  expect(queue()).toEqual(all.slice(2));
  travel(workspace, 'undo', last);
  expect(queue()).toEqual(all.slice(1));
  askAgain(workspace, bookId);
  expect(queue()).toEqual(all);
});

test('every change makes stale the sentences that it touches, and no others', async () => {
  const { workspace, bookId, sentences, correct } = await library();
  const staleAfter = (change) => {
    const since = currentRevision(workspace);
    workspace.write(change);
    expect(currentRevision(workspace)).toBeGreaterThan(since);
    return staleSentences(workspace, bookId, since).map(({ start }) =>
      sentences.findIndex((each) => each.start === start),
    );
  };
  expect(staleAfter(() => correct([0, 2], '不信'))).toEqual([0, 2]);
  expect(staleAfter(() => travel(workspace, 'undo'))).toEqual([0, 2]);
  expect(staleAfter(() => travel(workspace, 'redo'))).toEqual([0, 2]);
  expect(staleAfter(() => removeCorrection(workspace, 1))).toEqual([0, 2]);
  expect(staleAfter(() => saveEntry(workspace, { model: 'pku', entry: { word: '來了', force: false } }))).toEqual([
    0, 1,
  ]);
  expect(staleAfter(() => travel(workspace, 'undo'))).toEqual([0, 1]);
  expect(staleAfter(() => travel(workspace, 'redo'))).toEqual([0, 1]);
  expect(staleAfter((db) => insertRejected(db, '等船'))).toEqual([3]);
  expect(staleAfter(deleteEntries)).toEqual([0, 1]);
});

test('a run keeps the corrections and word lists of its start, and thinning spares a few sentences of each correction', async () => {
  const { workspace, bookId, sentences, correct } = await library();
  correct([2], '哈哈哈/o');
  workspace.write((db) => insertRejected(db, '等船'));
  const long = addBook(
    workspace,
    await readBook({ name: '长.txt', bytes: Buffer.from('雨还没有停。\n'.repeat(20_000)) }),
  );
  const everywhere = [...bookSentences(workspace, long.id)]
    .slice(1, 101)
    .map(({ start }) => ({ sentence: start, start: 1 }));
  applyCorrection(workspace, long.id, correctionOf('还没有/d'), everywhere);
  const userWords = userWordsOf(workspace);
  const runId = startAdaption(workspace, { name: 'next', settings: { mostCharacters: 1000 } }, [bookId, long.id]);
  removeCorrection(workspace, 1);
  workspace.write((db) => insertRejected(db, '来了'));

  expect(selectRunUserWords(workspace.reader, runId)).toEqual(userWords);
  const corpus = selectRunSentences(workspace.reader, runId);
  const [first, ...others] = corpus.filter(({ correctedWords }) => correctedWords.length > 0);
  expect(first).toMatchObject({ bookId, start: sentences[2].start, correctedWords: [{ start: 4, end: 7, tag: 'o' }] });
  expect(others).toHaveLength(10);
  expect(corpus.length - others.length).toBeGreaterThan(150); // They take no room from the even sample.
});

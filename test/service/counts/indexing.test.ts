import { expect, onTestFinished, test, vi } from 'vitest';
import { bookSentences, removeBook } from '../../../main/service/books/books.ts';
import { freeSpace } from '../../../main/service/books/removal.ts';
import { applyCorrection, removeCorrection } from '../../../main/service/corrections/corrections.ts';
import { saveEntry } from '../../../main/service/corrections/dictionary.ts';
import { catchUp } from '../../../main/service/counts/catch-up.ts';
import { hitCount } from '../../../main/service/counts/concordance.ts';
import { indexedSentences, indexState, knownTokens, updateIndex } from '../../../main/service/counts/indexing.ts';
import { travel } from '../../../main/service/history/history.ts';
import { Taggers } from '../../../main/service/models/taggers.ts';
import { addText, PKU } from '../../support/counting.ts';
import { plainTagger } from '../../support/plain-tagger.ts';
import { PARAGRAPHS, problemOf } from '../../support/texts.ts';
import { scratchWorkspace } from '../../support/tiny-workspace.ts';

const plain = { tagBook: (_, __, sentences) => plainTagger.tag(sentences.map(({ text }) => text)) };
const cuts = (sentences) => sentences.map(({ tokens }) => tokens.map(({ word, tag, start }) => [word, tag, start]));

async function open(text = PARAGRAPHS.join('\n')) {
  const workspace = scratchWorkspace();
  const bookId = await addText(workspace, '渡口', text);
  const sentences = [...bookSentences(workspace, bookId)];
  /** Brings the index up to date, and returns the sentences that had to be tagged. */
  async function update(taggers, onBatch?) {
    const tagged = [];
    const tagBook = (...call) => (tagged.push(...call[2].map(({ text }) => text)), taggers.tagBook(...call));
    await updateIndex(workspace, bookId, PKU, { tagBook }, onBatch);
    return tagged;
  }
  const count = (search) => hitCount(workspace, { ...PKU, text: { bookId }, eitherScript: true, search }).hits;
  const force = (word) => saveEntry(workspace, { model: 'pku', entry: { word, tag: 'nz', force: true } });
  return { workspace, bookId, sentences, update, count, force };
}

test('refuses to count after a change until the sentences that it touches, and no others, are tagged again', async () => {
  const { workspace, bookId, sentences, update, count, force } = await open();
  const taggers = new Taggers(workspace, 1);
  onTestFinished(() => taggers.close());
  const holding = (text) => sentences.filter((each) => each.text.includes(text));
  const [doubter] = holding('人不信');
  const correction = { text: '人不信', correctedWords: [{ start: 0, end: 3, tag: 'nr' }] };
  expect(await update(taggers)).toHaveLength(sentences.length);
  expect(await update(taggers)).toEqual([]);

  const changes = [
    [() => applyCorrection(workspace, bookId, correction, [{ sentence: doubter.start, start: 2 }]), '人不信', 1],
    [() => force('過河的'), '过河的', 1],
    [() => removeCorrection(workspace, 1), '人不信', 0],
  ];
  for (const [change, word, hits] of changes) {
    change();
    expect((await problemOf(() => count(word))).code).toBe('indexOutdated');
    const known = knownTokens(workspace, bookId, PKU);
    expect(sentences.filter((each) => !known(each))).toEqual(holding(word));
    expect(await update(taggers)).toEqual(holding(word).map(({ text }) => text));
    expect(count(word)).toBe(hits);
    const afresh = await taggers.tagBook(PKU, bookId, sentences);
    expect(cuts([...indexedSentences(workspace, bookId, PKU)])).toEqual(cuts(afresh));
  }
});

test('a small change is caught up with at once, and a large one is left to a job', async () => {
  const days = Array.from({ length: 300 }, (_, day) => `到了第${day}天，${day ? '老船工' : '年轻人'}撑着旧船过了河。`);
  const { workspace, bookId, update, count, force } = await open(days.join('\n'));
  const taggers = new Taggers(workspace, 1);
  onTestFinished(() => taggers.close());
  const caughtUp = () => catchUp(workspace, taggers, { ...PKU, bookIds: [bookId] });
  await update(taggers);

  force('年轻人撑');
  expect(await caughtUp()).toBe(true);
  expect(count('年轻人撑')).toBe(1);

  force('老船工撑');
  expect(await caughtUp()).toBe(false);
  expect(await update(taggers)).toHaveLength(299);
  expect(count('老船工撑')).toBe(299);
});

test('goes on where it was stopped, and catches up with a change that was made while it ran', async () => {
  const days = Array.from(
    { length: 2000 },
    (_, day) => `到了第${day}天，${day ? '老船工' : '年轻人'}还是撑着那条旧船过了河。`,
  );
  const { workspace, bookId, update, count, force } = await open(days.join('\n'));
  const stop = async (offset) => void (offset > 0 && (await Promise.reject(new Error('stopped'))));
  await expect(update(plain, stop)).rejects.toThrow('stopped');
  expect(indexState(workspace, bookId, PKU)).toBe('unfinished');
  expect((await problemOf(() => count('*'))).code).toBe('indexOutdated');

  let changes = 0;
  const tagged = await update(plain, async () => void (changes++ === 0 && force('年轻人')));
  expect(tagged.length).toBeLessThan(days.length / 2);
  expect(tagged.slice(-2)).toEqual([days[1999], days[0]]);
  expect(count('。')).toBe(days.length);
});

test('keeps a book’s last three indexes, and none of a removed book', async () => {
  const { workspace, bookId } = await open();
  const choices = ['S', 'ST_1', 'ST_2', 'ST_3'].map((domain) => ({ ...PKU, domain }));
  for (const choice of choices) await updateIndex(workspace, bookId, choice, plain);
  expect(choices.map((choice) => indexState(workspace, bookId, choice))).toEqual([
    'unfinished',
    ...Array(3).fill('current'),
  ]);
  removeBook(workspace, bookId);
  await freeSpace(workspace);
  for (const table of ['word_types', 'word_blocks']) {
    expect(workspace.db.prepare(`SELECT count(*) FROM ${table}`).pluck().get()).toBe(0);
  }
});

/** A book whose sentences take two steps to drop. */
async function openLong() {
  const opened = await open(Array.from({ length: 2500 }, (_, day) => `第${day}天过河。`).join('\n'));
  await opened.update(plain);
  const { workspace } = opened;
  const stored = () => workspace.db.prepare('SELECT total(sentences) FROM word_blocks').pluck().get();
  /** Runs `work` as far as the first write that deletes sentences. */
  async function kill(work) {
    const [write, before] = [workspace.write.bind(workspace), stored()];
    const spy = vi.spyOn(workspace, 'write').mockImplementation((change) => {
      if (stored() < before) throw new Error('killed');
      return write(change);
    });
    await expect(work()).rejects.toThrow('killed');
    spy.mockRestore();
  }
  return { ...opened, stored, kill };
}

test('a removal that is killed leaves the book whole, and part of an index that is never counted from', async () => {
  const { workspace, bookId, sentences, update, count, stored, kill } = await openLong();
  removeBook(workspace, bookId);
  await kill(() => freeSpace(workspace));
  travel(workspace, 'undo');
  expect([stored(), workspace.db.prepare('SELECT count(*) FROM word_indexes').pluck().get()]).toEqual([0, 1]);
  expect([...bookSentences(workspace, bookId)]).toEqual(sentences);
  expect((await problemOf(() => count('。'))).code).toBe('indexOutdated');
  await update(plain);
  expect([count('。'), stored()]).toEqual([2500, 2500]);
});

test('stale sentences are dropped in steps, and after a kill all are still tagged again', async () => {
  const { workspace, bookId, update, count, force, stored, kill } = await openLong();
  force('过河');
  await kill(() => update(plain));
  expect([stored(), indexState(workspace, bookId, PKU)]).toEqual([500, 'outdated']);
  expect(await update(plain)).toHaveLength(2500);
  expect(count('。')).toBe(2500);
});

test('two updates at once leave no hole in the index', async () => {
  const { update, count, force } = await openLong();
  force('过河');
  await Promise.all([update(plain), update(plain)]);
  expect(count('。')).toBe(2500);
});

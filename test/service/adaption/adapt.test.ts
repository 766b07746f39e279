import { describe, expect, test } from 'vitest';
import { sameReadingTest } from '../../../main/engine/adaption/finished-reading.ts';
import { isEncoderWeight } from '../../../main/engine/network/parameters.ts';
import { modelOf } from '../../../main/engine/packs/model.ts';
import { WordLists } from '../../../main/engine/tagging/listed-words.ts';
import { viewOf } from '../../../main/engine/text/view.ts';
import { runAdaption } from '../../../main/service/adaption/run.ts';
import { discardRun, startAdaption, startAdaptionOf } from '../../../main/service/adaption/start.ts';
import { addBook, bookSentences, readBook, removeBook } from '../../../main/service/books/books.ts';
import { excludePassage } from '../../../main/service/books/outline.ts';
import { applyCorrection } from '../../../main/service/corrections/corrections.ts';
import { saveEntry } from '../../../main/service/corrections/dictionary.ts';
import { knownTokens } from '../../../main/service/counts/indexing.ts';
import { sequelOf } from '../../../main/service/jobs/indexing-jobs.ts';
import { findModel, learnedWords, openPack, openTagger } from '../../../main/service/models/models.ts';
import { Taggers } from '../../../main/service/models/taggers.ts';
import { unfinishedNames } from '../../../main/service/models/unfinished.ts';
import { describeDomains } from '../../../main/service/models/weights.ts';
import { selectIterations, selectSelections, selectWords } from '../../../main/store/runs-iterations.ts';
import { selectRuns, selectRunSentences } from '../../../main/store/runs.ts';
import { drain, snapshot, STORY, useTinyWorkspace } from '../../support/tiny-workspace.ts';

const tinyWorkspace = useTinyWorkspace();
const SETTINGS = { iterations: 3, steps: 3, embedding: 3 };

async function started(settings = {}) {
  const { workspace, story } = tinyWorkspace();
  const request = { name: '故事', base: 'tiny', settings: { ...SETTINGS, ...settings } };
  const books = [await readBook(story)];
  const id = startAdaptionOf(workspace, request, books);
  return { workspace, request, books, id, run: () => runAdaption(workspace, id, { threads: 1 }) };
}

async function adapted(settings = {}) {
  const adaption = await started(settings);
  return { ...adaption, events: await drain(adaption.run()) };
}

test('adaption leaves the encoder frozen and the base pack as it was, and trains the rest', async () => {
  const { workspace } = await adapted();
  const [base, made] = ['tiny', '故事'].map((name) => modelOf(openPack(workspace, name)).weights);
  const unchanged = Object.keys(base).filter((name) =>
    base[name].data.every((value, i) => value === made[name].data[i]),
  );
  expect(unchanged).toEqual(Object.keys(base).filter(isEncoderWeight));
  expect(snapshot(`${workspace.folder}/models/tiny`)).toEqual(
    snapshot(`${tinyWorkspace().workspace.folder}/models/tiny`),
  );
});

test('each subdomain has sentences and an embedding of its own, and the last is the default', async () => {
  const { workspace, id, events } = await adapted();
  const domains = describeDomains(workspace, '故事');
  expect(domains.map(({ type }) => type)).toEqual(['S', 'ST_1', 'ST_2', 'ST_3']);
  expect(new Set(domains.map(({ embedding }) => String(embedding))).size).toBe(4);
  expect((await openTagger(workspace, { model: '故事' })).domain).toBe('ST_3');

  const selections = [1, 2, 3].map((iteration) => selectSelections(workspace.reader, id, iteration));
  expect(selections.map(({ length }) => length)).toEqual(domains.slice(1).map(({ sentences }) => sentences));
  expect(new Set(selections.flat().map(({ start }) => start)).size).toBe(selections.flat().length);
  for (const { start, words, confidence, logProbability } of selections.flat()) {
    expect(STORY.startsWith(words.map(({ word }) => word).join(''), start)).toBe(true);
    expect(confidence).toBeGreaterThanOrEqual(Math.exp(logProbability));
  }
  for (const { losses } of selectIterations(workspace.reader, id))
    expect(Math.min(...Object.values(losses))).toBeGreaterThan(0);
  const fractions = events.map(({ fraction }) => fraction);
  expect(fractions.filter((fraction, i) => fraction < fractions[i - 1] - 1e-9)).toEqual([]);
});

test("the lexicon's counts are those of the finished model's output", async () => {
  const { workspace } = await adapted();
  const tagged = await (await openTagger(workspace, { model: '故事' })).tag(STORY.split('\n'));
  const tokens = tagged.flatMap((sentence) => sentence.tokens);
  const learned = learnedWords(workspace, '故事');
  expect(learned.length).toBeGreaterThan(0);
  for (const { word, tag, count } of learned) {
    expect(tokens.filter((token) => token.word === word && token.tag === tag)).toHaveLength(count);
  }
});

test('the paper takes every eligible sentence at once, and ends when none is left', async () => {
  const { workspace, id } = await adapted({ method: 'paper', threshold: 0, iterations: 11 });
  const iterations = selectIterations(workspace.reader, id);
  expect(iterations.length).toBeLessThan(11);
  expect(iterations.filter(({ deferred }) => deferred > 0)).toEqual([]);
  expect(iterations.reduce((sum, { chosen }) => sum + chosen, 0)).toBe(STORY.split('\n').length);
  expect(modelOf(openPack(workspace, '故事'), 1).learnedWords.size).toBe(0);
});

describe('resuming', () => {
  const outcome = ({ workspace, id }) => [
    findModel(workspace, '故事').checksum,
    selectIterations(workspace.reader, id),
    selectWords(workspace.reader, id),
    learnedWords(workspace, '故事'),
  ];

  test('ends as an unbroken run does, wherever it stopped and though the book is gone', async () => {
    const broken = await started();
    for (const stop of [
      'discovering 0',
      'discovered 0',
      'selected 1',
      'trained 1',
      'training 2',
      'labelling 3',
      'counting 3',
    ]) {
      for await (const { phase, iteration } of broken.run()) if (`${phase} ${iteration}` === stop) break;
      expect(unfinishedNames(broken.workspace)).toEqual(['故事']);
    }
    await removeBook(broken.workspace, 1);
    await drain(broken.run());
    expect(outcome(broken)).toEqual(outcome(await adapted()));
    expect(outcome(broken)[0]).not.toBe(outcome(await adapted({ seed: 2 }))[0]);
  });

  test('needs the same texts and settings', async () => {
    const { workspace, request, books, id } = await started();
    expect(startAdaptionOf(workspace, request, books, true)).toBe(id);
    expect(() => startAdaptionOf(workspace, request, books)).toThrow(/unfinished/);
    expect(() => startAdaptionOf(workspace, { ...request, settings: {} }, books, true)).toThrow(
      /other files or settings/,
    );
  });

  test('is refused while the run is going, as is discarding it', async () => {
    const { workspace, id, run } = await started();
    const going = run();
    await going.next();
    await expect(drain(run())).rejects.toMatchObject({ code: 'modelBusy' });
    expect(() => discardRun(workspace, id)).toThrow(/another window/);
    await going.return();
    discardRun(workspace, id);
    expect(unfinishedNames(workspace)).toEqual([]);
  });
});

test('a text in another encoding is the same book, with its exclusions, and resumes the same run', async () => {
  const { workspace, request, id } = await started();
  excludePassage(workspace, 1, { start: 0, end: 1 });
  const other = [await readBook({ name: '故事.txt', bytes: Buffer.from(STORY, 'utf16le') }, { encoding: 'utf-16le' })];
  expect(startAdaptionOf(workspace, request, other, true)).toBe(id);
  startAdaptionOf(workspace, { ...request, name: '再来' }, other);
  expect(selectRuns(workspace.reader)[0].books).toMatchObject([{ id: 1, excluded: [{ start: 0 }] }]);
});

test('a run that can select nothing says so and frees its name', async () => {
  const { workspace, run } = await started({ method: 'paper', threshold: 1 });
  await expect(drain(run())).rejects.toMatchObject({ code: 'nothingSelected' });
  expect(selectRuns(workspace.reader)).toEqual([]);
});

test('the raw corpus leaves out excluded passages, and thins a long text evenly', async () => {
  const { workspace } = tinyWorkspace();
  const text = Array.from({ length: 1000 }, (_, i) => `第${1000 + i}条船来了。`).join('\n');
  const { id: bookId } = addBook(workspace, await readBook({ name: '船.txt', bytes: Buffer.from(text) }));
  excludePassage(workspace, bookId, { start: 0, end: text.indexOf('第1500') });
  const id = startAdaption(workspace, { name: '船', base: 'tiny', settings: { mostCharacters: 1000 } }, [bookId]);
  const numbers = selectRunSentences(workspace.reader, id).map((sentence) => Number(sentence.text.slice(1, 5)));
  expect(numbers).toEqual(Array.from({ length: 100 }, (_, i) => 1500 + 5 * i));
});

test('books that together are too long give equal shares, but for one that is shorter than its share', async () => {
  const { workspace } = tinyWorkspace();
  const ids = [];
  for (const sentences of [1000, 20, 300]) {
    const text = Array.from({ length: sentences }, (_, i) => `第${1000 + i}条船来了。`).join('\n');
    ids.push(addBook(workspace, await readBook({ name: `${sentences}.txt`, bytes: Buffer.from(text) })).id);
  }
  const run = startAdaption(workspace, { name: '船', base: 'tiny', settings: { mostCharacters: 1200 } }, ids);
  const corpus = selectRunSentences(workspace.reader, run);
  expect(ids.map((id) => corpus.filter(({ bookId }) => bookId === id).length)).toEqual([50, 20, 50]);
});

test('the finished model’s reading fills the index, but for what it did not read or would now read otherwise', async () => {
  const { workspace, story } = tinyWorkspace();
  const { id: bookId } = addBook(workspace, await readBook(story));
  const sentences = [...bookSentences(workspace, bookId)];
  const [excluded, before, during] = sentences;
  const correct = ({ start, text }) =>
    applyCorrection(workspace, bookId, { text: text.slice(0, 3), correctedWords: [{ start: 0, end: 3 }] }, [
      { sentence: start, start: 0 },
    ]);
  excludePassage(workspace, bookId, excluded);
  correct(before);
  const id = startAdaption(workspace, { name: '故事', base: 'tiny', settings: { ...SETTINGS, iterations: 1 } }, [
    bookId,
  ]);
  correct(during);
  saveEntry(workspace, { model: 'tiny', entry: { word: '阿苇', force: true } });
  await drain(runAdaption(workspace, id, { threads: 1 }));

  const choice = { model: '故事', domain: 'ST_1' };
  const known = knownTokens(workspace, bookId, choice);
  const kept = sentences.filter((each) => ![excluded, during].includes(each) && !each.text.includes('阿苇'));
  expect(sentences.filter(known)).toEqual(kept);
  const taggers = new Taggers(workspace, 1);
  const afresh = await taggers.tagBook(choice, bookId, kept).finally(() => taggers.close());
  const stored = (token) => ({
    ...token,
    confidence: Math.fround(token.confidence),
    cutConfidence: Math.fround(token.cutConfidence),
  });
  expect(kept.map(known)).toEqual(afresh.map(({ tokens }) => tokens.map(stored)));
  expect(sequelOf(workspace, { kind: 'adapt', runId: id })[0]).toEqual({ kind: 'index', ...choice, bookIds: [bookId] });
});

test('a sentence is read again if the counts put a name before the longer word that holds it', () => {
  const lists = (...words) => new WordLists(['nr'], new Map(words.map((word) => [word, 'nr'])));
  const readsSame = sameReadingTest(lists('阿苇哥', '阿苇'), lists('阿苇', '阿苇哥'));
  const texts = ['阿苇来了。', '阿苇哥来了。'];
  expect(texts.map((text) => readsSame({ text, ...viewOf(text), correctedWords: [] }, []))).toEqual([true, false]);
});

// Discovery is given fixed words: the tiny model is too small to discover any.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { runAdaption } from '../../../main/service/adaption/run.ts';
import { startAdaption, startAdaptionOf } from '../../../main/service/adaption/start.ts';
import { readBook } from '../../../main/service/books/books.ts';
import { Reader } from '../../../main/service/books/reader.ts';
import { saveEntry } from '../../../main/service/corrections/dictionary.ts';
import { openUserTagger } from '../../../main/service/corrections/user-tagger.ts';
import { exportBook } from '../../../main/service/export/book.ts';
import { describeMethod } from '../../../main/service/export/method.ts';
import { findModel, learnedWords, openPack, openTagger } from '../../../main/service/models/models.ts';
import { learnedFrom } from '../../../main/service/models/studied.ts';
import { Taggers } from '../../../main/service/models/taggers.ts';
import { selectRuns } from '../../../main/store/runs.ts';
import { checker } from '../../support/checking.ts';
import { scratchFolder } from '../../support/texts.ts';
import { GOLD, TEXTS } from '../../support/tiny-model.ts';
import { drain, useTinyWorkspace } from '../../support/tiny-workspace.ts';

vi.mock('../../../main/engine/discovery/discover.ts', () => ({
  async *discoverWords() {
    yield 0;
    return ['船工', '缆绳', '阿苇'].map((word) => ({ word, symbols: word, tag: 'n', count: 3 }));
  },
}));

const tinyWorkspace = useTinyWorkspace();

/** A standard with tags of its own, which cuts 缆绳 in two. */
const CHECKED = GOLD.slice(0, -1).map((words) =>
  words.flatMap(({ word, tag }) =>
    (word === '缆绳' ? [...word] : [word]).map((part) => ({ word: part, tag: `${tag}1` })),
  ),
);
const BOOK = Array(4).fill(TEXTS.join('\n')).join('\n');
const UNTAGGED = CHECKED.map((words) => words.map(({ word }) => ({ word, tag: '' })));

async function started(settings, sentences) {
  const { workspace, story } = tinyWorkspace();
  const book = await readBook(story);
  const start = (given, resume) => {
    const checked = given.length > 0 ? [{ name: '系里.txt', sentences: given }] : [];
    const all = { steps: 1, embedding: 2, threshold: 0, ...settings };
    return startAdaptionOf(workspace, { name: '故事', base: 'tiny', settings: all, checked }, [book], resume);
  };
  const id = start(sentences);
  return { workspace, start, run: () => runAdaption(workspace, id, { threads: 1 }) };
}

test('the default domain type cuts and tags as the checked sentences do, and the rest follows it', async () => {
  const { workspace, run } = await started({ iterations: 0, teachingSteps: 40 }, Array(40).fill(CHECKED).flat());
  const fractions = (await drain(run())).map(({ fraction }) => fraction);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  const model = findModel(workspace, '故事');
  expect(model.domains).toEqual(['S', 'checked']);
  expect(
    learnedWords(workspace, '故事')
      .map(({ word, tag }) => `${word}/${tag}`)
      .sort(),
  ).toEqual(['船工/n1', '阿苇/n1']);

  const path = join(scratchFolder(), '故事.conllu');
  const tagger = await openUserTagger(workspace, { model: '故事', threads: 1 });
  await exportBook(workspace, 1, tagger, path, { format: 'conllu' }).finally(() => tagger.close());
  const exported = readFileSync(path, 'utf8');
  const rows = [...exported.matchAll(/^\d+\t(\S+)\t_\t(\S+)\t(\S+)/gm)]
    .slice(0, 7)
    .map((row) => row.slice(1).join('/'));
  expect(rows.join(' ')).toBe('老/ADJ/a1 船工/NOUN/n1 解开/VERB/v1 了/PART/u1 缆/NOUN/n1 绳/NOUN/n1 。/PUNCT/w1');
  expect(exported).toContain('jianjin_taught_from = 系里.txt');
  const methodUnder = (domain) => describeMethod(workspace, 1, { model, domain }).en;
  expect(methodUnder('checked')).toContain('trained on 600 checked sentences');
  expect(methodUnder('S')).not.toContain('checked');

  const taggers = new Taggers(workspace, 1);
  const request = { text: TEXTS[0], model: '故事', domain: 'checked', changes: true };
  const [{ words }] = await new Reader(workspace, taggers).tagPassage(request).finally(() => taggers.close());
  expect(words.filter(({ before }) => before).map(({ word }) => word)).toEqual(['缆', '绳']);

  const enter = (tag, domain) =>
    saveEntry(workspace, { model: '故事', domain, entry: { word: '苇塘', tag, force: false } });
  enter('n1', 'checked');
  enter('n', 'S');
  expect(() => enter('n1', 'S')).toThrow(/n1/);

  const learned = learnedFrom(workspace, { model: '故事' });
  expect([TEXTS[0], `“${TEXTS[0].replace('缆绳', '纜繩')}”`, TEXTS.at(-1)].map(learned)).toEqual([true, true, false]);
  expect(learnedFrom(workspace, { model: '故事', domain: 'S' })(TEXTS[0])).toBe(false);
});

test('teaching, here without tags, leaves the other domain types alone and resumes exactly', async () => {
  const settings = { iterations: 1, network: 'var', teachingSteps: 1 };
  const [plain, unbroken, broken] = await Promise.all([[], UNTAGGED, UNTAGGED].map((each) => started(settings, each)));
  await drain(plain.run());
  await drain(unbroken.run());
  for await (const { phase } of broken.run()) if (phase === 'teaching') break;
  expect(() => broken.start(UNTAGGED.slice(1), true)).toThrow(expect.objectContaining({ code: 'resumeMismatch' }));
  broken.start(UNTAGGED, true);
  await drain(broken.run());

  const [without, taught, resumed] = [plain, unbroken, broken].map(({ workspace }) => openPack(workspace, '故事'));
  expect(resumed.checksum).toBe(taught.checksum);
  expect(taught.manifest.files).toMatchObject(without.manifest.files);

  const tagger = await openTagger(unbroken.workspace, { model: '故事', threads: 1 });
  expect(tagger.model.domains).toEqual(['S', 'ST_1', 'checked']);
  const [{ tokens }] = await tagger.tag([TEXTS[1]]).finally(() => tagger.close());
  expect(tokens.map(({ word, tag }) => ({ word, tag }))).toEqual(UNTAGGED[1]);
  expect(describeMethod(unbroken.workspace, 1, tagger).en).not.toContain('tagged for part of speech');
});

test("a book's checked sentences count as learned even where adaption only finds words", async () => {
  const { workspace, bookId, draw, sample, read, check } = await checker(tinyWorkspace().workspace, BOOK);
  await draw(1);
  const { sentences } = await sample();
  await check(sentences);
  const { text } = await read(sentences[0]);
  const id = startAdaption(workspace, { name: '故事', base: 'tiny', settings: { iterations: 0 } }, [bookId]);
  await drain(runAdaption(workspace, id, { threads: 1 }));
  expect(TEXTS.filter(learnedFrom(workspace, { model: '故事', domain: 'S' }))).toEqual([text]);
});

test.each([
  ['two tag sets', [...CHECKED, ...GOLD], 'twoStandards'],
  ['some without tags', [...CHECKED, UNTAGGED[0]], 'twoStandards'],
  ['too many', Array(30_000).fill(CHECKED[0]), 'tooMuchChecked'],
])('checked sentences of %s are refused before a run is recorded', async (_, sentences, code) => {
  const { workspace, story } = tinyWorkspace();
  const request = { name: '故事', base: 'tiny', checked: [{ name: '系里.txt', sentences }] };
  const books = [await readBook(story)];
  expect(() => startAdaptionOf(workspace, request, books)).toThrow(expect.objectContaining({ code }));
  expect(selectRuns(workspace.reader)).toEqual([]);
});

// Random sequences of all that a user can do to books and models, while jobs wait and run.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Random } from '../../../main/engine/random.ts';
import { exportModel, removeModel, renameModel } from '../../../main/service/models/manage.ts';
import { scratchFolder } from '../../support/texts.ts';
import { STORY, useTinyWorkspace } from '../../support/tiny-workspace.ts';

const tinyWorkspace = useTinyWorkspace();

const SEEDS = process.env.JIANJIN_TEST_SEEDS?.split(' ') ?? ['1'];
const STEPS = 70;
/** More sentences than one page of the store. */
const LINES = Array(14).fill(STORY).join('\n').split('\n');
const TEXT = LINES.join('\n');
const OUTPUT = { format: 'jsonl', separator: '_', byChapter: false, overwrite: false };

const sentencesIn = (path) =>
  readFileSync(path, 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

test.each(SEEDS)('each job ends whole or fails by name, and counts equal the export (seed %s)', async (seed) => {
  const random = new Random('disturbed', seed);
  const pick = (items) => items[random.below(items.length)];
  const { workspace } = tinyWorkspace();
  const folder = scratchFolder();
  // Two models with different checksums, so that a job which took the wrong one would show it.
  const packs = [true, false].map((withCorpus) => ({ withCorpus, path: join(folder, `${withCorpus}.jianjin`) }));
  for (const { path, withCorpus } of packs) await exportModel(workspace, 'tiny', path, { withCorpus });

  // Only after training: the built service brings a second tracer, which would displace this thread's.
  const { connect } = await import('../../support/service.ts');
  let page = await connect(workspace.folder);
  let serial = 0;
  const texts = new Map();
  const jobs = new Map();
  const removed = new Set();

  async function addBook() {
    const text = `${TEXT}\n${'来'.repeat(++serial)}。`;
    texts.set((await page.api.addBook({ source: { name: `书${serial}.txt`, text } })).id, text);
  }
  async function startExport(book, model) {
    const path = join(folder, `${++serial}.jsonl`);
    const output = { ...OUTPUT, destination: page.handles.addDestination(path, 'file').handle };
    jobs.set(await page.api.startExport({ ...reading(book, model), output }), { book, model, path });
    return path;
  }
  const reading = (book, model) => ({ bookId: book.id, model: model.name, domain: 'S' });
  const index = (book, model) => page.api.startIndexing({ ...reading(book, model), bookIds: [book.id] });
  function someLine() {
    const at = random.below(LINES.length);
    const start = LINES.slice(0, at).join('').length + at;
    return { text: LINES[at], start, end: start + LINES[at].length };
  }
  async function look() {
    const { books, models, jobs: all } = await page.api.overview();
    for (const id of texts.keys()) if (!books.some((book) => book.id === id)) removed.add(id);
    return { books, models: models.filter(({ shipped }) => !shipped), all };
  }
  async function restart() {
    await page.close();
    page = await connect(workspace.folder);
    for (const { id, state } of (await look()).all) if (state === 'interrupted') await page.api.resumeJob({ id });
  }

  // Models are renamed and removed from outside the service, as by a command.
  const acts = [
    startExport,
    startExport,
    startExport,
    index,
    addBook,
    async () => page.api.importModel(await page.handles.addSource(pick(packs).path)),
    (book) => page.api.renameBook({ bookId: book.id, name: `书${++serial}` }),
    (_, model) => renameModel(workspace, model.name, `模型${++serial}`),
    (book) => page.api.removeBook({ bookId: book.id }),
    (_, model) => (removed.add(model.checksum), removeModel(workspace, model.name)),
    (book) => page.api.setExcluded({ bookId: book.id, span: someLine(), excluded: true }),
    (book) => {
      const { text, start } = someLine();
      const correction = { text: text.slice(0, 3), correctedWords: [{ start: 0, end: 3 }] };
      return page.api.applyCorrection({ bookId: book.id, correction, sites: [{ sentence: start, start: 0 }] });
    },
    () => page.api.undo({}),
    async () => {
      const job = (await look()).all.find(({ state }) => state === 'running');
      if (job) for (const call of ['pauseJob', 'resumeJob']) await page.api[call]({ id: job.id });
    },
  ];
  async function stocked() {
    const { books, models } = await look();
    if (books.length === 0) await addBook();
    if (models.length === 0) await page.api.importModel(await page.handles.addSource(pick(packs).path));
    return look();
  }
  const restartAt = STEPS / 2 + random.below(20);
  for (let step = 0; step < STEPS; step++) {
    const { books, models } = await stocked();
    await pick(acts)(pick(books), pick(models));
    await (step === restartAt ? restart() : setTimeout(random.below(40)));
  }
  await page.idle();

  const { books, models, all } = await stocked();
  const failed = all.filter(({ state }) => state !== 'done');
  for (const { problem } of failed)
    expect(problem?.en).toMatch(/^(书\d+|The model “(tiny|true|false|模型)[ \d]*”) has been removed/);

  const [model] = models;
  for (const book of books) {
    await index(book, model);
    const path = await startExport(book, model);
    await page.idle();
    const exported = {};
    for (const { word, tag } of sentencesIn(path).flatMap(({ tokens }) => tokens))
      if (tag !== 'w') exported[`${word}/${tag}`] = (exported[`${word}/${tag}`] ?? 0) + 1;
    const counted = {};
    const question = { ...reading(book, model), text: { bookId: book.id }, eitherScript: false, only: '' };
    for (let offset = 0, total = 1; offset < total; offset += 100) {
      const table = await page.api.frequencies({ ...question, unit: 'wordAndTag', offset, limit: 100 });
      for (const { word, tag, count } of table.rows) counted[`${word}/${tag}`] = count;
      total = table.total;
    }
    expect(counted).toEqual(exported);
  }

  for (const [id, { book, model, path }] of jobs) {
    if (failed.some((job) => job.id === id)) {
      expect([existsSync(path), removed.has(book.id) || removed.has(model.checksum)]).toEqual([false, true]);
      continue;
    }
    const record = JSON.parse(readFileSync(`${path}.provenance.json`, 'utf8'));
    expect([record.source_sha256, record.model_sha256]).toEqual([book.checksum, model.checksum]);
    const kept = [...texts.get(book.id)];
    for (const [, start, end] of record.excluded.matchAll(/(\d+)-(\d+)/g)) kept.fill('', Number(start), Number(end));
    const words = sentencesIn(path).flatMap(({ tokens }) => tokens.map(({ word }) => word));
    expect(words.join('')).toBe(kept.join('').replace(/\s/g, ''));
  }
});

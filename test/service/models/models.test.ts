import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { PACK_FORMAT } from '../../../main/engine/packs/manifest.ts';
import { modelOf } from '../../../main/engine/packs/model.ts';
import { runAdaption } from '../../../main/service/adaption/run.ts';
import { startAdaptionOf } from '../../../main/service/adaption/start.ts';
import { addBook, readBook } from '../../../main/service/books/books.ts';
import { openUserTagger } from '../../../main/service/corrections/user-tagger.ts';
import { exportFile } from '../../../main/service/export/batch.ts';
import { exportModel, importModel, removeModel, renameModel } from '../../../main/service/models/manage.ts';
import { listModels, openPack, openTagger } from '../../../main/service/models/models.ts';
import { checkNameIsFree } from '../../../main/service/models/unfinished.ts';
import { scratchFolder } from '../../support/texts.ts';
import { scratchWorkspace, snapshot, useTinyWorkspace } from '../../support/tiny-workspace.ts';

const tinyWorkspace = useTinyWorkspace();

const SHIPPED = readdirSync('native-models');
const names = (workspace) => listModels(workspace).models.map(({ name }) => name);
const inPack = (workspace, ...path) => join(workspace.folder, 'models', ...path);

async function exported(change = (files) => files) {
  const { workspace } = tinyWorkspace();
  const path = join(scratchFolder(), '小 模型.jianjin');
  await exportModel(workspace, 'tiny', path, { withCorpus: true });
  writeFileSync(path, zipSync(change(unzipSync(readFileSync(path))), { level: 0 }));
  return { workspace, path };
}

test('a model travels whole, and its file is not overwritten unasked', async () => {
  const { workspace, path } = await exported();
  const other = scratchWorkspace();
  expect(await importModel(other, path)).toBe('小 模型');
  expect(snapshot(inPack(other, '小 模型'))).toEqual(snapshot(inPack(workspace, 'tiny')));
  await expect(exportModel(workspace, 'tiny', path)).rejects.toMatchObject({ code: 'outputExists' });
});

test('by default a model travels without its corpus, and still tags alike and adapts', async () => {
  const { workspace, story } = tinyWorkspace();
  const [other, path] = [scratchWorkspace(), join(scratchFolder(), 'tiny.jianjin')];
  await exportModel(workspace, 'tiny', path);
  await importModel(other, path);
  const [ours, theirs] = [workspace, other].map((each) => openPack(each, 'tiny'));
  expect([ours, theirs].map((pack) => [pack.read('replay').kind, pack.manifest.training.holdsCorpus])).toEqual([
    ['corpus', true],
    ['statistics', false],
  ]);
  expect(modelOf(theirs)).toEqual(modelOf(ours));

  const settings = { iterations: 1, steps: 2, threshold: 0 };
  const runId = await startAdaptionOf(other, { name: 'run', base: 'tiny', settings }, [await readBook(story)]);
  for await (const { phase } of runAdaption(other, runId, { threads: 1 }))
    if (phase === 'trained') renameModel(other, 'tiny', 'renamed meanwhile');
  expect(names(other)).toEqual([...SHIPPED, 'renamed meanwhile', 'run']);
});

test('where auto takes a GPU, a book of the Library is still tagged as in the Reader', async () => {
  const { workspace, story } = tinyWorkspace();
  addBook(workspace, await readBook(story));
  const device = { choose: async () => 'webgpu', giveUp() {} };
  const tagger = await openUserTagger(workspace, { model: 'tiny', threads: 1, device });
  onTestFinished(() => tagger.close());
  expect(await tagger.computation()).toEqual({ device: 'webgpu', precision: 'float32' });
  const task = { input: story, name: '故事', output: join(scratchFolder(), 'out') };
  const { files } = await exportFile(workspace, task, tagger, { format: 'plain', inputs: [] });
  expect(JSON.parse(readFileSync(files[1], 'utf8'))).toMatchObject({ device: 'cpu', precision: 'int8' });
});

test("an import writes only a pack's own files, inside its folder", async () => {
  const strays = Object.fromEntries(['../../stray', '../stray', 'stray'].map((name) => [name, strToU8('x')]));
  const { path } = await exported((files) => ({ ...files, ...strays }));
  const other = scratchWorkspace();
  await importModel(other, path);
  expect(Object.keys(snapshot(other.folder)).filter((file) => file.includes('stray'))).toEqual([]);
});

test.each([
  ['damagedPack', (files) => ({ ...files, 'weights.safetensors': files['weights.safetensors'].with(-1, 77) })],
  [
    'damagedPack',
    (files) => ({ ...files, 'manifest.json': strToU8(strFromU8(files['manifest.json']).replace('船', '')) }),
  ],
  ['newerPack', (files) => ({ ...files, 'manifest.json': strToU8(JSON.stringify({ format: PACK_FORMAT + 1 })) })],
  ['notAPack', () => ({ 'notes.txt': strToU8('x') })],
])('an import refused as %s leaves nothing behind', async (code, change) => {
  const { path } = await exported(change);
  const other = scratchWorkspace();
  await expect(importModel(other, path)).rejects.toMatchObject({ code, message: expect.stringContaining('小 模型') });
  expect(existsSync(other.folder)).toBe(false);
});

test('an archive that claims to unpack past the limit is refused before it is unpacked', async () => {
  const archive = Buffer.from(zipSync({ 'weights.safetensors': randomBytes(2 ** 20) }));
  archive.writeUInt32LE(600 * 2 ** 20, archive.lastIndexOf('PK\x01\x02') + 24);
  const path = join(scratchFolder(), 'large.jianjin');
  writeFileSync(path, archive);
  await expect(importModel(scratchWorkspace(), path)).rejects.toMatchObject({ code: 'packTooLarge' });
});

test('a damaged model is refused by name, hides no other, and can be removed', async () => {
  const { workspace } = tinyWorkspace();
  rmSync(inPack(workspace, 'tiny', 'general-lexicon.txt.gz'));
  await expect(openTagger(workspace, { model: 'tiny' })).rejects.toThrow(/“tiny” is damaged: its general-lexicon/);
  writeFileSync(inPack(workspace, 'tiny', 'manifest.json'), 'null');
  expect([names(workspace), listModels(workspace).unreadable]).toMatchObject([SHIPPED, [{ name: 'tiny' }]]);
  removeModel(workspace, 'tiny');
  expect(listModels(workspace).unreadable).toEqual([]);
});

test('a model can be renamed or removed, unless it is shipped or a run still needs it', async () => {
  const { workspace, story } = tinyWorkspace();
  renameModel(workspace, 'tiny', 'Tiny');
  expect(names(workspace)).toEqual([...SHIPPED, 'Tiny']);
  expect(() => renameModel(workspace, 'Tiny', 'PKU')).toThrow(/already exists/);
  expect(() => removeModel(workspace, 'pku')).toThrow(/comes with Jianjin/);

  startAdaptionOf(workspace, { name: 'run', base: 'Tiny' }, [await readBook(story)]);
  renameModel(workspace, 'Tiny', '小');
  expect(() => removeModel(workspace, '小')).toThrow(/“run” starts from “小”/);
  for (const name of ['run', '小']) removeModel(workspace, name);
  expect(names(workspace)).toEqual(SHIPPED);
});

test.each(['', '..', '../up', 'a\\b', 'a:b', 'con', 'end.', ' a', 'a\nb', '长'.repeat(61)])('%j is no name', (name) => {
  expect(() => checkNameIsFree(scratchWorkspace(), name)).toThrow(/^[^\n]*can't name a model/);
});

import { mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, onTestFinished, test } from 'vitest';
import { writeFiles } from '../../../main/engine/formats/write/files.ts';
import { FORMATS } from '../../../main/engine/formats/writers.ts';
import { VERSION } from '../../../main/engine/version.ts';
import { addBook, readBook } from '../../../main/service/books/books.ts';
import { excludePassage, setChapters } from '../../../main/service/books/outline.ts';
import { exportFile, planBatch } from '../../../main/service/export/batch.ts';
import { exportBook, readMetadata } from '../../../main/service/export/book.ts';
import { describeMethod } from '../../../main/service/export/method.ts';
import type { ExportOptions } from '../../../main/service/export/write.ts';
import { openWorkspace } from '../../../main/store/workspace.ts';
import { plainTagger } from '../../support/plain-tagger.ts';
import { problemOf, scratchFolder } from '../../support/texts.ts';
import { scratchWorkspace } from '../../support/tiny-workspace.ts';

const TEXT = '书屋\n第一章 雾/雨\n天亮。船来。\n第二章\n雨停。';
const PLAIN = { format: 'plain' } as const;

const read = (path: string) => readFileSync(path, 'utf8');
const filesIn = (folder: string) =>
  (readdirSync(folder, { recursive: true }) as string[]).filter((path) => statSync(join(folder, path)).isFile()).sort();

function folderWith(files: Record<string, string>) {
  const folder = scratchFolder();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

async function library(text = TEXT) {
  const workspace = openWorkspace(scratchFolder());
  onTestFinished(() => workspace.close());
  const book = addBook(workspace, await readBook({ name: '渡口.txt', bytes: Buffer.from(text) }));
  const out = scratchFolder();
  const save = (name: string, options: ExportOptions, tagger = plainTagger) =>
    exportBook(workspace, book.id, tagger, join(out, name), options);
  return { workspace, book, out, save };
}

describe('a book of the library', () => {
  test.each(FORMATS)('as %s records what made it, and comes out the same twice', async (format) => {
    const { book, save } = await library();
    const metadata = await readMetadata({ name: 'm.csv', bytes: Buffer.from('file,author\n渡口,无名氏') });
    const { files } = await save('a', { format, metadata });
    const bytes = readFileSync(files[0]);
    const parts = format === 'xlsx' ? Object.values(unzipSync(bytes)) : [readFileSync(files[files.length - 1])];
    const record = parts.map((part) => strFromU8(part)).join('');
    for (const fact of [
      book.checksum,
      'pairs',
      plainTagger.model.checksum,
      'ST_3',
      VERSION,
      '无名氏',
      'dictionary',
      'corrections',
    ]) {
      expect(record).toContain(fact);
    }
    expect(record).toMatch(/seed\D+7\D/);
    expect(readFileSync((await save('b', { format, metadata })).files[0])).toEqual(bytes);
  });

  test('leaves out what is excluded, and says so', async () => {
    const { workspace, book, save } = await library();
    excludePassage(workspace, book.id, { start: 0, end: 2 });
    excludePassage(workspace, book.id, { start: 14, end: 15 });
    const { files } = await save('a', PLAIN);
    expect(read(files[0])).toBe('第一 章 雾 / 雨\n天亮 。\n第二 章\n雨停 。\n');
    expect(JSON.parse(read(files[1])).excluded).toBe('0-2 14-17');
    expect(read((await save('b', { format: 'conllu' })).files[0])).toContain('\tTokenRange=13:14\n\n# chapter');

    const method = describeMethod(workspace, book.id, plainTagger);
    expect(method.en).toMatch(/"pairs".*seed 7.*from "pku".*ST_3.*0-2 14-17.*\n\nJiang, P\./);
    expect(method.zh).toContain(book.checksum);

    excludePassage(workspace, book.id, { start: 0, end: TEXT.length });
    expect((await problemOf(() => save('c', PLAIN))).code).toBe('everythingExcluded');
  });

  test("by chapter is one file for each of the user's chapters", async () => {
    const { workspace, book, out, save } = await library();
    await save('found', { format: 'vertical', byChapter: true });
    expect(filesIn(join(out, 'found'))).toEqual([
      '.jianjin-vertical.sha256',
      '000.vert',
      '001 第一章 雾 雨.vert',
      '002 第二章.vert',
    ]);

    setChapters(workspace, book.id, [{ start: 14, title: '../下' }]);
    const { files } = await save('edited', { ...PLAIN, byChapter: true });
    expect([relative(out, files[2]), read(files[2])]).toEqual([
      join('edited', '001 .. 下.plain.txt'),
      '船来 。\n第二 章\n雨停 。\n',
    ]);
  });

  test('by chapter again deletes the stale files that it wrote, and no others', async () => {
    const { workspace, book, out, save } = await library();
    const again = { ...PLAIN, byChapter: true, overwrite: true };
    const earlier = (await save('章', again)).files;
    const others = (await save('章', { ...again, format: 'conllu' })).files;
    const [copy, notes] = ['001 副本.plain.txt', '笔记.txt'].map((name) => join(out, '章', name));
    for (const path of [copy, notes]) writeFileSync(path, read(earlier[2]));
    writeFileSync(earlier[4], '改过的');

    setChapters(workspace, book.id, [{ start: 0, title: '全' }]);
    expect((await problemOf(() => save('章', { ...again, overwrite: false }))).code).toBe('outputExists');
    const { files, warnings } = await save('章', again);
    expect(filesIn(join(out, '章')).filter((name) => !name.startsWith('.'))).toEqual(
      [...files, ...others, copy, notes, earlier[4]].map((path) => basename(path)).sort(),
    );
    expect(warnings.map(({ en }) => en)).toEqual([expect.stringMatching(/2 edited or unknown files.*副本/)]);
  });

  test('is whole even if it is erased on the way', async () => {
    const { workspace, save } = await library('天亮了。\n'.repeat(20_000));
    const onProgress = () => workspace.write((db) => db.exec('DELETE FROM books'));
    expect(read((await save('a', { ...PLAIN, onProgress })).files[0])).toBe('天亮 了 。\n'.repeat(20_000));
  });
});

describe('faults', () => {
  test('an existing file is replaced only when asked, and only by a whole one', async () => {
    const { out, save } = await library();
    writeFileSync(join(out, 'a'), 'mine');
    expect((await problemOf(() => save('a', PLAIN))).code).toBe('outputExists');
    const broken = { ...plainTagger, tag: () => Promise.reject(new Error('broken')) };
    await expect(save('a', { ...PLAIN, overwrite: true }, broken)).rejects.toThrow('broken');
    expect([filesIn(out), read(join(out, 'a'))]).toEqual([['a'], 'mine']);

    await save('a', { ...PLAIN, overwrite: true });
    expect(read(join(out, 'a'))).toMatch(/^书屋\n/);
  });

  test('no chapter appears before the last is written, and cancelling leaves nothing', async () => {
    const { out, save } = await library();
    const cancel = new AbortController();
    const seen: string[] = [];
    const onProgress = (fraction: number) => {
      seen.push(...filesIn(out));
      if (fraction > 0.5) cancel.abort();
    };
    await expect(save('新/章', { ...PLAIN, byChapter: true, signal: cancel.signal, onProgress })).rejects.toThrow(
      /abort/,
    );
    expect(new Set(seen.map((name) => name.split('.').at(-1)))).toEqual(new Set(['partial']));
    expect(readdirSync(out)).toEqual([]);
  });

  test.each([
    ['ENOSPC', 'diskFull'],
    ['EROFS', 'outputUnwritable'],
  ])('%s in mid-file is %s, and leaves nothing', async (code, problem) => {
    const out = scratchFolder();
    async function* content() {
      yield '开头';
      throw Object.assign(new Error(code), { code, syscall: 'write' });
    }
    const files = [
      { path: join(out, 'a'), content: ['完整'] },
      { path: join(out, 'b'), content: content() },
    ];
    expect((await problemOf(() => writeFiles(files, { inputs: [] }))).code).toBe(problem);
    expect(readdirSync(out)).toEqual([]);
  });

  test('a place that is a folder, or inside a file, is refused', async () => {
    const { out, save } = await library();
    writeFileSync(join(out, 'file'), '');
    expect((await problemOf(() => save('.', { ...PLAIN, overwrite: true }))).code).toBe('outputNotFile');
    expect((await problemOf(() => save('file/a', PLAIN))).code).toBe('outputUnwritable');
  });
});

describe('a batch', () => {
  test("keeps a folder's tree, and passes over what is not a book", async () => {
    const folder = folderWith({
      '10.txt': TEXT,
      '9.MD': TEXT,
      '集/甲.txt': TEXT,
      '封面.jpg': '',
      '.hidden.txt': '',
      '~$a.docx': '',
    });
    const { tasks, skipped } = await planBatch([folder], 'out', PLAIN);
    expect(tasks.map(({ output }) => output)).toEqual(
      ['9', '10', '集/甲'].map((name) => join('out', `${name}.plain.txt`)),
    );
    expect(skipped.map((path) => basename(path))).toEqual(['封面.jpg']);
  });

  test('never maps two inputs to one output, nor one input to two', async () => {
    const folder = folderWith({ 'a/书/x.md': TEXT, 'a/书/x.txt': TEXT, 'b/书/X.txt': TEXT, 'b/x (2).txt': TEXT });
    const sources = ['a/书', 'b/书', 'b/x (2).txt', 'a/书/x.md'].map((path) => join(folder, path));
    const { tasks } = await planBatch(sources, 'out', PLAIN);
    expect(tasks.map(({ name }) => name)).toEqual(['书/x', '书/x (2)', '书/X (3)', 'x (2)']);
  });

  test('does not take its own earlier output for a book', async () => {
    const folder = folderWith({ 'a.txt': TEXT });
    const plan = await planBatch([folder], folder, PLAIN);
    await exportFile(scratchWorkspace(), plan.tasks[0], plainTagger, { ...PLAIN, inputs: plan.inputs });
    expect(filesIn(folder)).toEqual(['a.plain.txt', 'a.plain.txt.provenance.json', 'a.txt']);
    expect((await planBatch([folder], folder, PLAIN)).tasks).toEqual(plan.tasks);
  });

  test('never overwrites an input or the table of metadata, by whatever path', async () => {
    const folder = folderWith({ 'a.txt': TEXT, 'a.plain.txt': TEXT, 'a.csv': 'file,year\nb,1931' });
    const link = join(scratchFolder(), 'link');
    symlinkSync(folder, link, 'junction');
    const metadata = await readMetadata(join(folder, 'a.csv'));
    for (const format of ['plain', 'csv'] as const) {
      const { tasks, inputs } = await planBatch([folder], link, { format });
      const run = () =>
        exportFile(scratchWorkspace(), tasks[1], plainTagger, { format, inputs, metadata, overwrite: true });
      expect((await problemOf(run)).code).toBe('outputIsInput');
    }
  });

  test('warns of a book that the table of metadata lacks', async () => {
    const folder = folderWith({ 'a.txt': TEXT, 'm.csv': 'file,year\nb,1931' });
    const { tasks, inputs } = await planBatch([folder], scratchFolder(), PLAIN);
    const metadata = await readMetadata(join(folder, 'm.csv'));
    const { warnings } = await exportFile(scratchWorkspace(), tasks[0], plainTagger, { ...PLAIN, inputs, metadata });
    expect(warnings.map(({ en }) => en)).toEqual([expect.stringMatching(/a\.txt has no row in .*m\.csv/)]);
  });

  test('warns of a gap in the numbers of the chapters', async () => {
    const folder = folderWith({ 'a.txt': '第一章\n天亮。\n第二章\n雨停。\n第五章\n船开。' });
    const { tasks, inputs } = await planBatch([folder], scratchFolder(), PLAIN);
    const { warnings } = await exportFile(scratchWorkspace(), tasks[0], plainTagger, { ...PLAIN, inputs });
    expect(warnings.map(({ en }) => en)).toEqual([expect.stringMatching(/^a\.txt: .* no heading is numbered 3–4\./)]);
  });

  test('of a folder without books is refused', async () => {
    expect((await problemOf(() => planBatch([folderWith({ 'a.jpg': '' })], 'out', PLAIN))).code).toBe('noBooksFound');
  });
});

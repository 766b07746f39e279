// Packs the Linux app around an empty stand-in for Electron's binary, and runs what was packed on the double.
// All of it happens with no network, outside the checkout, and with Chinese and spaces in every path.
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { networkInterfaces, tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { extractAll } from '@electron/asar';
import { build, Platform } from 'electron-builder';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { jobState, launchDesktop } from '../support/electron/launch.ts';
import { scratchFolder } from '../support/texts.ts';

const folder = mkdtempSync(join(tmpdir(), '渐进 程序-'));
const resources = join(folder, 'linux-unpacked/resources');
const unpacked = join(resources, 'app.asar.unpacked');
/** Node can't read an archive as Electron does, so it gets a folder of the same name. */
const opened = join(folder, 'app.asar');
const PATIENTLY = { timeout: 5 * 60_000, interval: 500 };

const filesIn = (parent: string) => readdirSync(parent, { recursive: true, encoding: 'utf8' }).sort();

beforeAll(async () => {
  expect(Object.keys(networkInterfaces()), 'Run this with npm run check:desktop').toEqual(['lo']);
  const electronDist = join(folder, 'electron');
  for (const name of ['resources', 'locales']) mkdirSync(join(electronDist, name), { recursive: true });
  const locales = ['de', 'en-US', 'zh-CN', 'zh-TW'].map((locale) => `locales/${locale}.pak`);
  for (const name of ['electron', ...locales]) writeFileSync(join(electronDist, name), '');

  // Fuses are bytes of the real binary.
  const config = {
    extends: './electron-builder.yml',
    electronDist,
    electronFuses: null,
    directories: { output: folder },
  };
  await build({ targets: Platform.LINUX.createTarget('dir'), config, publish: 'never' });
  extractAll(join(resources, 'app.asar'), opened);
  symlinkSync(unpacked, `${opened}.unpacked`);
});
afterAll(() => rmSync(folder, { recursive: true }));

it('holds the built app and every model, and nothing else of the project', () => {
  expect(readdirSync(opened)).toEqual(['dist', 'node_modules', 'package.json']);
  expect(filesIn(join(opened, 'dist'))).toEqual(filesIn('dist'));
  expect(filesIn(join(unpacked, 'native-models'))).toEqual(filesIn('native-models'));
  expect(filesIn(join(resources, '../locales'))).toEqual(['en-US.pak', 'zh-CN.pak', 'zh-TW.pak']);
});

it("holds this platform's binaries, outside the archive, and no others", () => {
  const binaries = filesIn(unpacked).filter((path) => /\.(node|dll|dylib|exe|so(\.\d+)?)$/.test(path));
  expect(binaries).toEqual([
    'node_modules/better-sqlite3/prebuilds/linux-x64.node',
    'node_modules/onnxruntime-node/bin/napi-v6/linux/x64/libonnxruntime.so.1',
    'node_modules/onnxruntime-node/bin/napi-v6/linux/x64/onnxruntime_binding.node',
  ]);
});

it('segments a sentence under the Node of Electron', async () => {
  expect(process.versions.node).toMatch(/^24\./);
  const { api } = await launchDesktop(scratchFolder(), opened);
  const [{ words }] = await api().tagPassage({ model: 'pku', domain: 'S', text: '我们在学校学习。', changes: false });
  expect(words.map(({ word }) => word)).toEqual(['我们', '在', '学校', '学习', '。']);
});

it("reads every shipped model, and fails cleanly at a download that can't connect", async () => {
  const { api } = await launchDesktop(scratchFolder(), opened);
  const { models } = await api().overview();
  expect(models.map(({ name }) => name)).toEqual(readdirSync('native-models'));
  for (const { name: model, ready } of models) {
    const tagged = api().tagPassage({ model, domain: 'S', text: '我们在学校学习。', changes: false });
    if (ready) {
      expect((await tagged)[0].words.length).toBeGreaterThan(2);
      continue;
    }
    await expect(tagged).rejects.toMatchObject({ code: 'encoderNotDownloaded' });
    const id = await api().startDownload({ model, mirror: 'http://127.0.0.1:47317' });
    await expect.poll(() => jobState(api(), id), PATIENTLY).not.toBe('running');
    expect(await jobState(api(), id)).toMatch(/can't be reached/);
  }
});

it('adapts to a book, then segments a folder with the new model', async () => {
  vi.stubEnv('HOME', scratchFolder());
  const [books, results] = [scratchFolder(), scratchFolder()];
  const book = join(books, '上 卷', '照 潮 灯.txt');
  cpSync('renderer/screens/library/sample-story.txt', book);
  const { api, host, dialog } = await launchDesktop(scratchFolder(), opened);
  for (const path of [book, books, results]) dialog.showOpenDialog.mockResolvedValueOnce({ filePaths: [path] });

  const [source] = await host.chooseSources({ kind: 'file' });
  const { id: bookId } = await api().addBook({ source });
  const model = '照 潮 灯';
  await api().startAdaption({ name: model, base: 'pku', bookIds: [bookId], settings: { iterations: 2, steps: 5 } });
  const [adaption] = (await api().overview()).jobs;
  await expect.poll(() => jobState(api(), adaption.id), PATIENTLY).not.toBe('running');
  expect(await jobState(api(), adaption.id)).toBe('done');

  const [{ handle }] = await host.chooseSources({ kind: 'folder' });
  const destination = String((await host.chooseDestination({ kind: 'folder', name: '结果' }))?.handle);
  const output = { destination, format: 'plain', separator: '_', byChapter: false, overwrite: false } as const;
  const batch = await api().startBatch({ model, domain: 'ST_2', handles: [handle], output });
  await expect.poll(() => jobState(api(), batch), PATIENTLY).not.toBe('running');

  const [result] = filesIn(results).filter((path) => /^照 潮 灯.*\.txt$/.test(basename(path)));
  const characters = (path: string) => readFileSync(path, 'utf8').replace(/\s/g, '');
  expect(characters(join(results, result))).toBe(characters(book));
});

import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { checksumOfFiles } from '../../../main/engine/code-checksum.ts';
import { CachedGraph } from '../../../main/engine/runtime/graph-cache.ts';
import { removeModel } from '../../../main/service/models/manage.ts';
import { cacheFolder, openTagger } from '../../../main/service/models/models.ts';
import { scratchFolder } from '../../support/texts.ts';
import { TEXTS } from '../../support/tiny-model.ts';
import { useTinyWorkspace } from '../../support/tiny-workspace.ts';

const tinyWorkspace = useTinyWorkspace();

async function tagged(workspace, choice = {}) {
  const tagger = await openTagger(workspace, { model: 'tiny', ...choice });
  return tagger.tag(TEXTS).finally(() => tagger.close());
}

const cached = (workspace) => readdirSync(cacheFolder(workspace)).map((name) => join(cacheFolder(workspace), name));

test('a graph is kept for each model and precision, gives the same result, and goes with its model', async () => {
  const { workspace } = tinyWorkspace();
  const first = await tagged(workspace);
  const [file] = cached(workspace);
  const { ino } = statSync(file);
  expect(await tagged(workspace)).toEqual(first);
  expect(statSync(file).ino).toBe(ino);

  await tagged(workspace, { precision: 'float32' });
  await tagged(workspace, { model: 'ud' });
  expect(cached(workspace)).toHaveLength(3);
  removeModel(workspace, 'tiny');
  expect(existsSync(cacheFolder(workspace))).toBe(false);
});

test('a damaged graph is replaced, and a cache that cannot be written is done without', async () => {
  const { workspace } = tinyWorkspace();
  const first = await tagged(workspace);
  const [file] = cached(workspace);
  const whole = readFileSync(file);
  writeFileSync(file, Buffer.from(whole).fill(0, 2000, 4000));
  expect(await tagged(workspace)).toEqual(first);
  expect(readFileSync(file).equals(whole)).toBe(true);

  rmSync(cacheFolder(workspace), { recursive: true });
  writeFileSync(cacheFolder(workspace), '');
  expect(await tagged(workspace)).toEqual(first);
});

test('the least recently used graphs make room', async () => {
  const { workspace } = tinyWorkspace();
  await tagged(workspace);
  const old = join(cacheFolder(workspace), 'old');
  writeFileSync(old, '');
  truncateSync(old, 400e6);
  utimesSync(old, 1, 1);
  await tagged(workspace, { precision: 'float32' });
  expect(cached(workspace)).toSatisfy((files) => files.length === 2 && !files.includes(old));
});

test('a graph too large for the cache pushes no other out', async () => {
  const { workspace } = tinyWorkspace();
  await tagged(workspace);
  const before = cached(workspace);
  new CachedGraph(cacheFolder(workspace), ['huge']).write({ model: new Uint8Array(401e6), inputs: [], outputs: {} });
  expect(cached(workspace)).toEqual(before);
});

test('the checksum of the code takes in subfolders, but no source maps', () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'encoders'));
  const checksumWith = (code) => {
    writeFileSync(join(folder, 'encoders', 'new.js'), code);
    return checksumOfFiles([pathToFileURL(folder)]);
  };
  const first = checksumWith('one');
  expect(checksumWith('another')).not.toBe(first);
  writeFileSync(join(folder, 'encoders', 'new.js.map'), '{}');
  expect(checksumWith('one')).toBe(first);
});

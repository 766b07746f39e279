import { existsSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { sha256 } from '../../../main/engine/checksum.ts';
import { encodeSafetensors } from '../../../main/engine/packs/safetensors.ts';
import { Random } from '../../../main/engine/random.ts';
import { encoderFolder, hasEncoder, storedEncoders } from '../../../main/service/models/encoders/encoders.ts';
import { deleteEncoder, installEncoder, obtainEncoder } from '../../../main/service/models/encoders/obtain.ts';
import { folderSource, hubSource } from '../../../main/service/models/encoders/sources.ts';
import { openWorkspace } from '../../../main/store/workspace.ts';
import { FAULTS, HUB_ID, serveHub, serveProxy } from '../../support/hub.ts';
import { scratchFolder } from '../../support/texts.ts';

const WEIGHTS = 'model.safetensors';
const CONTENTS = {
  'config.json': Buffer.from('{"model_type": "bert"}'),
  'vocab.txt': Buffer.from('[PAD]\n[UNK]\n船\n'),
  [WEIGHTS]: encodeSafetensors({ table: { shape: [50_000], data: new Random('bert').normals(50_000) } }, 'F32'),
};
const ENCODER = {
  id: HUB_ID,
  files: Object.fromEntries(Object.entries(CONTENTS).map(([file, bytes]) => [file, sha256(bytes)])),
  bytes: Buffer.concat(Object.values(CONTENTS)).length,
};
const HALF = Math.floor(CONTENTS[WEIGHTS].length / 2);

async function setUp() {
  const folder = scratchFolder();
  for (const [file, bytes] of Object.entries(CONTENTS)) writeFileSync(join(folder, file), bytes);
  const [workspace, hub] = [openWorkspace(join(scratchFolder(), '工作 区')), await serveHub(folder)];
  const download = (options = {}) =>
    installEncoder(workspace, ENCODER, hubSource(HUB_ID, { mirror: hub.url, ...options }), options);
  const stored = (file) => join(encoderFolder(workspace, 'large', ENCODER), file);
  const expectWhole = () => {
    for (const [file, bytes] of Object.entries(CONTENTS)) expect(readFileSync(stored(file)).equals(bytes)).toBe(true);
    expect(readdirSync(join(workspace.folder, 'encoders'))).toHaveLength(1);
  };
  return { folder, workspace, hub, download, stored, expectWhole };
}

describe('a known encoder', () => {
  test('is missing until it is asked for, and the message says how to get it', async () => {
    const { workspace } = await setUp();
    expect(() => encoderFolder(workspace, 'large', ENCODER)).toThrow(/someone\/tiny-bert.*models download "large"$/);
    expect(() => encoderFolder(workspace, 'large', { files: ENCODER.files })).toThrow(/--from FOLDER$/);
    expect(existsSync(workspace.folder)).toBe(false);
  });

  test('is downloaded once, with progress, and again only if the copy is damaged', async () => {
    const { hub, download, stored, expectWhole } = await setUp();
    const progress = [];
    await download({ onProgress: (bytes, total) => progress.push([bytes, total]) });
    expect(progress.at(-1)).toEqual([CONTENTS[WEIGHTS].length, CONTENTS[WEIGHTS].length]);
    expectWhole();
    await download();
    expect(hub.requests).toHaveLength(3);

    truncateSync(stored(WEIGHTS), 100);
    await download();
    expectWhole();
  });

  test.each([
    ['hangUp', 'downloadBroke'],
    ['truncate', 'encoderFileDiffers'],
    ['alter', 'encoderFileDiffers'],
    ['loginPage', 'encoderFileDiffers'],
    ['neverEnd', 'encoderFileDiffers'],
    ['notFound', 'hubRefused'],
  ])('is not there after a server’s %s, and a second try mends that', async (fault, code) => {
    const { workspace, hub, download, expectWhole } = await setUp();
    hub.faults[WEIGHTS] = FAULTS[fault];
    await expect(download()).rejects.toMatchObject({ code, message: expect.stringContaining('127.0.0.1') });
    expect([hasEncoder(workspace, ENCODER), storedEncoders(workspace)]).toEqual([false, []]);
    hub.faults = {};
    await download();
    expectWhole();
  });

  test.each([true, false])('goes on from a stop, which keeps others out meanwhile (ranges: %s)', async (ranges) => {
    const { workspace, hub, download, expectWhole } = await setUp();
    hub.faults[WEIGHTS] = FAULTS.stall;
    const controller = new AbortController();
    let received = 0;
    const stopped = download({ signal: controller.signal, onProgress: (bytes) => (received = bytes) });
    await expect.poll(() => received, { timeout: 30_000 }).toBe(HALF);
    await expect(download()).rejects.toMatchObject({ code: 'encoderBusy' });
    await expect(deleteEncoder(workspace, ENCODER)).rejects.toMatchObject({ code: 'encoderBusy' });
    controller.abort();
    await expect(stopped).rejects.toBe(controller.signal.reason);
    expect(hasEncoder(workspace, ENCODER)).toBe(false);

    Object.assign(hub, { faults: {}, requests: [], ranges });
    await download();
    expect(hub.requests).toEqual([[WEIGHTS, HALF]]);
    expectWhole();
  });

  test('names a server that is down, and refuses a bad address or name before asking any', async () => {
    const { hub, download } = await setUp();
    for (const mirror of ['127.0.0.1', 'file:///tmp', 'http://']) {
      expect(() => hubSource(HUB_ID, { mirror })).toThrow(/is not a mirror's address/);
    }
    for (const id of ['bert', '../bert', 'a/b/c', 'a/b?c'])
      expect(() => hubSource(id, { mirror: hub.url })).toThrow(/neither/);
    hub.stop();
    await expect(download()).rejects.toThrow(/^127\.0\.0\.1:\d+ can't be reached \(ECONNREFUSED\)/);
  });

  test("comes through the environment's proxy, or else the system's, unless the environment exempts its host", async () => {
    const { workspace, hub, download, expectWhole } = await setUp();
    const [own, system] = [await serveProxy(hub), await serveProxy(hub)];
    onTestFinished(() => void vi.unstubAllEnvs());
    async function requestsUnder(variables) {
      for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
      await deleteEncoder(workspace, ENCODER);
      await download({ systemProxy: async () => `PROXY ${system.host}; DIRECT` });
      expectWhole();
      return [own, system].map(({ asked }) => asked.splice(0).length);
    }
    // Each of three files is redirected once.
    expect(await requestsUnder({})).toEqual([0, 6]);
    expect(await requestsUnder({ HTTP_PROXY: own.host })).toEqual([6, 0]);
    expect(await requestsUnder({ NO_PROXY: '127.0.0.1' })).toEqual([0, 0]);

    vi.unstubAllEnvs();
    await deleteEncoder(workspace, ENCODER);
    const mirror = hub.url.replace('http', 'https');
    vi.stubEnv('HTTPS_PROXY', `http://${own.host}`);
    await expect(download({ mirror })).rejects.toMatchObject({ code: 'hubUnreachable' });
    expect(own.asked).toEqual([`CONNECT ${new URL(mirror).host}`]);
    vi.stubEnv('HTTPS_PROXY', 'http://');
    await expect(download({ mirror })).rejects.toMatchObject({ code: 'badProxy' });
  });

  test('is copied from a folder only if that holds the very same files, and can be deleted', async () => {
    const { folder, workspace, expectWhole } = await setUp();
    const copy = async () => installEncoder(workspace, ENCODER, folderSource(folder), {});
    rmSync(join(folder, 'vocab.txt'));
    await expect(copy()).rejects.toThrow(/has no vocab\.txt/);
    writeFileSync(join(folder, 'vocab.txt'), '[UNK]\n');
    await expect(copy()).rejects.toThrow(/vocab\.txt from .* not the one/);
    writeFileSync(join(folder, 'vocab.txt'), CONTENTS['vocab.txt']);
    await copy();
    rmSync(folder, { recursive: true });
    expectWhole();

    await deleteEncoder(workspace, ENCODER);
    expect(readdirSync(join(workspace.folder, 'encoders'))).toEqual([]);
  });
});

describe('any BERT', () => {
  test('is found by its checksums afterwards, whether it came by name or from a folder', async () => {
    const { folder, workspace, hub, expectWhole } = await setUp();
    const copied = await obtainEncoder(workspace, folder);
    expect(copied).toEqual({ ...ENCODER, id: undefined, folder: encoderFolder(workspace, 'mine', ENCODER) });
    for (const name of [HUB_ID, HUB_ID, folder]) {
      expect(await obtainEncoder(workspace, name, { mirror: hub.url })).toEqual({ ...copied, id: HUB_ID });
    }
    expect(hub.requests).toHaveLength(3);
    expectWhole();
  });

  test.each([
    ['config.json', 'loginPage', 'encoderFileMalformed'],
    ['vocab.txt', 'loginPage', 'encoderFileMalformed'],
    [WEIGHTS, 'loginPage', 'encoderFileMalformed'],
    [WEIGHTS, 'truncate', 'encoderFileMalformed'],
    [WEIGHTS, 'hangUp', 'downloadBroke'],
  ])('leaves nothing if its %s meets a %s', async (file, fault, code) => {
    const { workspace, hub } = await setUp();
    hub.faults[file] = FAULTS[fault];
    await expect(obtainEncoder(workspace, HUB_ID, { mirror: hub.url })).rejects.toMatchObject({ code });
    expect(readdirSync(join(workspace.folder, 'encoders'))).toEqual([]);
  });

  test('is refused if the folder holds another kind of model', async () => {
    const { folder, workspace } = await setUp();
    writeFileSync(join(folder, 'config.json'), '{"model_type": "gpt2"}');
    await expect(obtainEncoder(workspace, folder)).rejects.toThrow(/config\.json .* not a BERT's/);
    expect(existsSync(workspace.folder)).toBe(false);
  });
});

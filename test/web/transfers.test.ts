import { existsSync, mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { startEchoServer } from './echo-server.ts';

async function start() {
  const server = await startEchoServer();
  const send = (method: string, route: string, query: Record<string, string>, body?: string) =>
    fetch(`${server.url}transfers/${route}?${new URLSearchParams(query)}`, {
      method,
      body,
      headers: { origin: new URL(server.url).origin },
    });
  const add = async (route: 'source' | 'destination', name: string, kind: string) => {
    const { handle } = await (await send('POST', route, { name, kind })).json();
    return { handle, path: await server.handles[`${route}Path`](handle) };
  };
  return { ...server, send, add };
}

async function problemOf(sent: Promise<Response>) {
  const response = await sent;
  expect(response.status).toBe(422);
  return (await response.json()).code;
}

async function unzipped(response: Response) {
  const files = unzipSync(new Uint8Array(await response.arrayBuffer()));
  return Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, strFromU8(bytes)]));
}

describe('uploads', () => {
  it('keeps two files of one name apart', async () => {
    const { add, send } = await start();
    const [first, second] = [await add('source', '上 卷.txt', 'file'), await add('source', '上 卷.txt', 'file')];
    await send('PUT', 'source', { handle: first.handle, path: '' }, '甲');
    await send('PUT', 'source', { handle: second.handle, path: '' }, '乙');
    expect([first, second].map(({ path }) => readFileSync(path, 'utf8'))).toEqual(['甲', '乙']);
  });

  it('writes nothing outside the upload, whatever its names', async () => {
    const { add, send, transfers, workspace } = await start();
    for (const name of ['../../escaped', '..', '', 'a\\..\\b', 'a\0b']) {
      expect(dirname(dirname((await add('source', name, 'file')).path)), name).toBe(transfers.folder);
    }
    const { handle } = await add('source', '书', 'folder');
    expect(await problemOf(send('PUT', 'source', { handle, path: '../../../escaped' }, '甲'))).toBe('uploadBadName');
    expect(readdirSync(workspace)).toEqual(['transfers']);
  });

  it('refuses a file past the limit before it is sent', async () => {
    const { send } = await start();
    expect(await problemOf(send('GET', 'size', { name: '大.txt', bytes: '500000001' }))).toBe('fileTooLarge');
    expect((await send('GET', 'size', { name: '大.txt', bytes: '500000000' })).status).toBe(200);
  });

  it('explains a workspace that cannot be written, and a malformed request', async () => {
    const { send, transfers } = await start();
    writeFileSync(transfers.folder, '');
    expect(await problemOf(send('POST', 'source', { name: 'a', kind: 'file' }))).toBe('workspaceUnwritable');
    expect((await send('POST', 'source', { name: 'a', kind: 'link' })).status).toBe(400);
  });
});

describe('downloads', () => {
  it('gives a lone file as it is, and a zip once another lies beside it', async () => {
    const { add, send } = await start();
    const { handle, path } = await add('destination', '书.csv', 'file');
    expect(await problemOf(send('GET', 'destination', { handle }))).toBe('resultMissing');

    writeFileSync(path, '词');
    expect(await (await send('GET', 'destination', { handle })).text()).toBe('词');

    writeFileSync(`${path}.json`, '{}');
    const response = await send('GET', 'destination', { handle });
    expect(response.headers.get('content-disposition')).toContain(encodeURIComponent('书.zip'));
    expect(await unzipped(response)).toEqual({ '书.csv': '词', '书.csv.json': '{}' });
  });

  it('zips a folder’s finished files with their tree, also under a handle recalled later', async () => {
    const { add, send, handles } = await start();
    const { path } = await add('destination', '结果', 'folder');
    const long = '很长的一卷。'.repeat(50_000);
    mkdirSync(join(path, '上 卷'));
    writeFileSync(join(path, '上 卷', '一.txt'), long);
    writeFileSync(join(path, '空.txt'), '');
    writeFileSync(join(path, '上 卷', `jianjin-${crypto.randomUUID()}.partial`), '写到一半');
    writeFileSync(join(path, '.jianjin-plain.sha256'), '');
    const { handle } = await handles.recallDestination(path, 'folder');
    expect(await unzipped(await send('GET', 'destination', { handle }))).toEqual({
      '结果/上 卷/一.txt': long,
      '结果/空.txt': '',
    });
  });

  it('takes no path, no source and no folder of the desktop app for a destination', async () => {
    const { add, send, handles, workspace } = await start();
    const source = await add('source', '书.txt', 'file');
    for (const handle of [source.handle, source.path]) {
      expect(await problemOf(send('GET', 'destination', { handle }))).toBe('handleUnknown');
    }
    const { handle } = await handles.recallDestination(workspace, 'folder');
    expect(await problemOf(send('GET', 'destination', { handle }))).toBe('resultElsewhere');
    expect(await problemOf(send('PUT', 'source', { handle, path: 'a' }, '甲'))).toBe('handleUnknown');
  });
});

it('removes a transfer after thirty days', async () => {
  const { add, transfers } = await start();
  const paths = [];
  for (const days of [29, 31]) {
    const { path } = await add('source', '书.txt', 'file');
    const then = new Date(Date.now() - days * 86_400_000);
    utimesSync(dirname(path), then, then);
    paths.push(path);
  }
  await transfers.removeExpired();
  expect(paths.map(existsSync)).toEqual([true, false]);
});

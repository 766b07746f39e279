// The page's host alone, in Chromium, against the real server.
import { mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { build, type Rolldown } from 'vite';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import type { SourceHandle } from '../../../../main/contract/host.ts';
import type { Host } from '../../../../renderer/shared/host/host.ts';
import { chromiumPath, launchChromium } from '../../../support/chromium.ts';
import { dropFromDisk } from '../../../support/drop.ts';
import { startEchoServer } from '../../../web/echo-server.ts';

declare const bundle: { host: Host };
declare const seen: unknown[];

describe.skipIf(!chromiumPath)('the browser host', () => {
  let browser: Browser;
  let script: string;

  beforeAll(async () => {
    const lib = { entry: 'renderer/shared/host/index.ts', name: 'bundle', formats: ['iife' as const] };
    const built = await build({ configFile: false, logLevel: 'error', build: { lib, write: false } });
    script = `${(built as Rolldown.RolldownOutput[])[0].output[0].code}; Object.assign(window, { bundle, seen: [] })`;
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  async function open() {
    const server = await startEchoServer();
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    // The app's own page, with its policy, but none of its code.
    await page.route('**/*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
    await page.goto(server.url);
    await page.evaluate(script);
    await page.evaluate(() => {
      addEventListener('dragover', (event) => event.preventDefault());
      addEventListener('drop', (event) => {
        event.preventDefault();
        bundle.host.receiveDrop(event.dataTransfer as DataTransfer).then(
          (sources) => seen.push(...sources),
          (error) => seen.push(error.wording),
        );
      });
    });
    const whenSeen = async (count: number) => {
      await expect.poll(() => page.evaluate(() => seen.length), { timeout: 60_000 }).toBe(count);
      return page.evaluate(() => seen);
    };
    return { ...server, page, whenSeen };
  }

  /** More files in one folder than a directory reader gives at once. */
  function makeFolder(parent: string, files: number) {
    const folder = join(parent, '我的 书');
    mkdirSync(join(folder, '上 卷'), { recursive: true });
    for (let n = 0; n < files; n++) writeFileSync(join(folder, '上 卷', `${n} #?%.txt`), `第${n}回`);
    return folder;
  }

  it('uploads a dropped file and folder', async () => {
    const { page, workspace, handles, whenSeen } = await open();
    writeFileSync(join(workspace, '序.txt'), '序言');
    await dropFromDisk(page, [join(workspace, '序.txt'), makeFolder(workspace, 105)]);

    const [file, folder] = (await whenSeen(2)) as SourceHandle[];
    expect([file, folder]).toMatchObject([
      { name: '序.txt', kind: 'file' },
      { name: '我的 书', kind: 'folder' },
    ]);
    expect(readFileSync(await handles.sourcePath(file.handle), 'utf8')).toBe('序言');
    const copy = join(await handles.sourcePath(folder.handle), '上 卷');
    expect(readdirSync(copy)).toHaveLength(105);
    expect(readFileSync(join(copy, '104 #?%.txt'), 'utf8')).toBe('第104回');
  });

  it('refuses a file past the limit without sending it', async () => {
    const { page, workspace, whenSeen } = await open();
    const path = join(workspace, '巨著.txt');
    writeFileSync(path, '');
    truncateSync(path, 500_000_001);
    await dropFromDisk(page, [path]);
    expect(await whenSeen(1)).toMatchObject([{ zh: expect.stringContaining('巨著.txt 超过了') }]);
    expect(readdirSync(workspace)).toEqual(['巨著.txt']);
  });

  it('uploads a chosen folder', async () => {
    const { page, workspace, handles } = await open();
    page.on('filechooser', (chooser) => chooser.setFiles(makeFolder(workspace, 1)));
    const [{ handle, name }] = await page.evaluate(() => bundle.host.chooseSources({ kind: 'folder' }));
    expect(name).toBe('我的 书');
    expect(readFileSync(join(await handles.sourcePath(handle), '上 卷', '0 #?%.txt'), 'utf8')).toBe('第0回');
  });

  it('downloads what was written to a destination, under its name', async () => {
    const { page, handles } = await open();
    const destination = await page.evaluate(() =>
      bundle.host.chooseDestination({ kind: 'file', name: '上/下 卷.csv' }),
    );
    writeFileSync(await handles.destinationPath(destination?.handle), '词,n');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.evaluate((written) => written && bundle.host.deliver(written), destination),
    ]);
    expect(download.suggestedFilename()).toBe('上_下 卷.csv');
    expect(readFileSync(await download.path(), 'utf8')).toBe('词,n');
  });

  it('reports a lost connection, and connects again', async () => {
    const { page, whenSeen } = await open();
    await page.evaluate(() =>
      bundle.host.connect((connection) => {
        if (connection.state === 'stopped') return void seen.push('stopped');
        const { channel, restarted } = connection;
        channel.onMessage((echo) => {
          seen.push(echo);
          // The server hangs up on a message past its limit.
          if (!restarted) channel.send('x'.repeat(16_000_001));
        });
        channel.send(restarted ? 'restarted' : 'connected');
      }),
    );
    expect(await whenSeen(3)).toEqual(['connected', 'stopped', 'restarted']);
  });
});

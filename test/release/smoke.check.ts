// Drives the real Electron app, so it runs only where the binary exists: the packaged program that JIANJIN_APP
// names, or else the checkout. It connects as to a browser, since the fuses shut out Playwright's Electron driver.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { dropFromDisk } from '../support/drop.ts';
import { scratchFolder } from '../support/texts.ts';

async function launch(workspace: string) {
  const { JIANJIN_APP } = process.env;
  const [program, ...args] = JIANJIN_APP ? [resolve(JIANJIN_APP)] : [createRequire(import.meta.url)('electron'), '.'];
  const app = spawn(program, [...args, '--remote-debugging-port=0', '--lang=en-US'], {
    env: { ...process.env, JIANJIN_HOME: workspace },
    stdio: ['ignore', 'inherit', 'pipe'],
  });
  const exited = once(app, 'exit');
  onTestFinished(async () => {
    // On Windows its other processes would outlive it, and hold the workspace.
    if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(app.pid), '/t', '/f']);
    else app.kill('SIGKILL');
    await exited;
  });

  const address = await new Promise<string>((found, failed) => {
    createInterface(app.stderr).on('line', (line) => {
      console.error(line);
      if (line.startsWith('DevTools listening on ')) found(line.slice(line.indexOf('ws://')));
    });
    exited.then(([status]) => failed(new Error(`The app ended with status ${status}.`)), failed);
  });
  const [context] = (await chromium.connectOverCDP(address)).contexts();
  return context.pages()[0] ?? context.waitForEvent('page');
}

it('opens, takes a dropped book, shows it tagged, and does so again after a reload', async () => {
  const book = join(scratchFolder(), '学 校.txt');
  writeFileSync(book, '我们在学校学习。');
  const page = await launch(scratchFolder());

  await page.getByText('Drop a book here').waitFor();
  await dropFromDisk(page, [book]);
  await page.getByRole('button', { name: 'Add to the Library' }).click();
  await page.getByRole('button', { name: 'Read', exact: true }).click();
  const words = () => page.locator('[data-tag]').allTextContents();
  await expect.poll(words, { timeout: 60_000 }).toEqual(['我们', '在', '学校', '学习', '。']);

  await page.reload();
  await expect.poll(words, { timeout: 60_000 }).toHaveLength(5);
  expect(await page.evaluate('[typeof require, typeof process]')).toEqual(['undefined', 'undefined']);
  expect(page.url()).toMatch(/^app:\/\/jianjin\//);
});

// Drives the built app in Chromium, through `jianjin serve` and the real service and engine.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from '../support/chromium.ts';
import { dropFromDisk } from '../support/drop.ts';
import { serve } from '../support/serve.ts';
import { scratchFolder } from '../support/texts.ts';
import { PATIENCE_MS, submit } from './page.ts';

export const SAMPLE_STORY = fileURLToPath(new URL('../../renderer/screens/library/sample-story.txt', import.meta.url));

/** Starts a browser for the suite. The result opens the app, by default on an empty workspace. */
export function useApp() {
  let browser: Browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser.close());

  return async (workspace = join(scratchFolder(), '工作 区'), awaited?: string) => {
    const server = await serve(workspace, '--threads', '1');
    const context = await browser.newContext({ locale: 'en', permissions: ['clipboard-read', 'clipboard-write'] });
    context.setDefaultTimeout(PATIENCE_MS);
    const page = await context.newPage();
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.stack || error.message));
    page.on('console', (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
    onTestFinished(async () => {
      await context.close();
      await server.stop();
      expect(errors).toEqual([]);
    });
    await page.goto(server.url);
    await (awaited ? page.getByText(awaited) : page.getByRole('heading', { name: 'Library' })).waitFor();
    return { page, server, workspace };
  };
}

/** Writes files under a new folder, and returns their paths. */
export function filesOf(contents: Record<string, string | Uint8Array>, folder = scratchFolder()) {
  return Object.entries(contents).map(([name, content]) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  });
}

export async function addBooks(page: Page, paths: string[]) {
  await dropFromDisk(page, paths);
  await submit(page, 'Add to the Library');
}

/** Fills in the open Adapt dialog, and starts. Every reading is sure enough, whatever the model. */
export async function startAdapting(page: Page, base: string, settings: Record<string, number>) {
  await page.getByLabel('Start from').selectOption(base);
  await page.getByText('Advanced').click();
  for (const [label, value] of Object.entries({ 'Confidence threshold': 0, ...settings })) {
    await page.getByRole('dialog').getByLabel(label).fill(String(value));
  }
  await submit(page, 'Start adapting');
}

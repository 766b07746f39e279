// Drives the built app in Chromium, through `jianjin serve` and the real service and engine.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import axe from 'axe-core';
import type { Browser, Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from '../support/chromium.ts';
import { dropFromDisk } from '../support/drop.ts';
import { serve } from '../support/serve.ts';
import { scratchFolder } from '../support/texts.ts';

export const SAMPLE_STORY = fileURLToPath(new URL('../../renderer/library/sample-story.txt', import.meta.url));

const PATIENCE_MS = 90_000;

/** Starts a browser for the suite. The result opens the app, by default on an empty workspace. */
export function useApp() {
  let browser: Browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser.close());

  return async (workspace = join(scratchFolder(), '工作 区')) => {
    const server = await serve(workspace, '--threads', '1');
    const context = await browser.newContext({ locale: 'en', permissions: ['clipboard-read', 'clipboard-write'] });
    context.setDefaultTimeout(PATIENCE_MS);
    const page = await context.newPage();
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(String(error.stack)));
    page.on('console', (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
    onTestFinished(async () => {
      await context.close();
      await server.stop();
      expect(errors).toEqual([]);
    });
    await page.goto(server.url);
    await page.getByRole('heading', { name: 'Library' }).waitFor();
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

export const button = (scope: Page | Locator, name: string) => scope.getByRole('button', { name, exact: true });
export const press = (scope: Page | Locator, name: string) => button(scope, name).click();
export const see = (scope: Page | Locator, text: string | RegExp) => scope.getByText(text).first().waitFor();
export const eventually = <Value>(read: () => Promise<Value>) => expect.poll(read, { timeout: PATIENCE_MS });

export async function goTo(page: Page, screen: string) {
  await page.getByRole('link', { name: screen }).click();
  await page.getByRole('heading', { name: screen, level: 1 }).waitFor();
}

export async function submit(page: Page, label: string) {
  const pressed = button(page.getByRole('dialog'), label);
  const dialog = await page.getByRole('dialog').elementHandle();
  await pressed.click();
  await dialog?.waitForElementState('hidden');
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

export async function choose(page: Page, opener: Locator, paths: string[]) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), opener.click()]);
  await chooser.setFiles(paths);
}

export async function downloadOf(page: Page, action: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** The words on show, as `word_TAG`. */
export function wordsIn(scope: Page | Locator) {
  return scope.locator('.word').evaluateAll((words) => words.map((word) => `${word.textContent}_${word.dataset.tag}`));
}

/** Fails on any violation of WCAG or of best practice that axe calls serious or critical, in either theme. */
export async function expectAccessible(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const { violations } = await page.evaluate(
      (only) => window.axe.run({ runOnly: only, resultTypes: ['violations'] }),
      colorScheme === 'dark' ? ['color-contrast'] : undefined,
    );
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect(serious.map(({ id, nodes }) => `${id} (${colorScheme}): ${nodes[0].html}`)).toEqual([]);
  }
}

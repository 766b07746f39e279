// What a user does on a page, and what they see there.
import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';

export const PATIENCE_MS = 90_000;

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

// What both studies of the tutorial do.
import { resolve } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import type { Page } from 'playwright-core';
import { addBooks } from './app.ts';
import { downloadOf, goTo, press, submit } from './page.ts';
import { card } from './words.ts';

const [STEP_MS, TAGGING_MS] = [240_000, 1_200_000];

/** Adds the book that a variable names, and leaves the page at its frequency list. */
export async function addAndTag(page: Page, variable: string) {
  if (!process.env[variable]) throw new Error(`Name the text of the novel in ${variable}.`);
  page.setDefaultTimeout(STEP_MS);
  await page.setViewportSize({ width: 1440, height: 900 });
  await addBooks(page, [resolve(process.env[variable])]);
  // This leaves every passage in.
  await page.reload();
  await goTo(page, 'Words');
  await card(page, 'Frequency list').waitFor({ timeout: TAGGING_MS });
}

export async function exportedWords(page: Page) {
  await goTo(page, 'Reader');
  await press(page, 'Export');
  await page.getByRole('radio', { name: /^CSV/ }).check();
  const files = unzipSync((await downloadOf(page, () => submit(page, 'Export'))).bytes);
  return strFromU8(Object.entries(files).find(([name]) => name.endsWith('.csv'))[1]);
}

// Does the study of docs/tutorial.md in the app, and prints its figures: BOOK=hongloumeng.txt npm run tutorial
// Before and after the correction, its tables must equal those that recount.ts makes from the book's export.
import { resolve } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { addBooks, useApp } from './app.ts';
import { joinEverywhere } from './correct.ts';
import { button, downloadOf, goTo, press, see, submit } from './page.ts';
import { recount } from './recount.ts';
import { card, chooseText, csvRows, rowsOf, saveSubcorpus, type } from './words.ts';

const TAGS = ['u', 'y', 'p', 'c', 'd'];
const LIST = ['越性', '索性', '越发', '才刚', '刚才'];
const [CORRECTED] = LIST;
const PATIENCE_MS = 1_200_000;

const open = useApp();

async function exportedWords(page: Page) {
  await goTo(page, 'Reader');
  await press(page, 'Export');
  await page.getByRole('radio', { name: /^CSV/ }).check();
  const files = unzipSync((await downloadOf(page, () => submit(page, 'Export'))).bytes);
  return strFromU8(Object.entries(files).find(([name]) => name.endsWith('.csv'))[1]);
}

async function showKeywords(page: Page) {
  await goTo(page, 'Words');
  await press(page, 'Keywords');
  await chooseText(page, 'Text', 'First 80');
  await chooseText(page, 'Against', 'Last 40');
  await type(page, 'Only these', TAGS.map((tag) => `/${tag}`).join(' '));
}

async function showChapters(page: Page) {
  await press(page, 'By chapter');
  await page.getByRole('combobox', { name: 'Text', exact: true }).selectOption({ index: 0 });
  await type(page, 'Word list', LIST.join(' '));
}

/** Holds both of the study's tables, row by row, against the export. Returns the counts of the corrected word. */
async function check(page: Page, moment: string) {
  const expected = recount(await exportedWords(page));
  await showKeywords(page);
  const keywords = await csvRows(page, 'Keywords');
  const wanted = expected.keywords(80, TAGS);
  expect(keywords).toHaveLength(wanted.size);
  for (const { word, ...row } of keywords) {
    for (const [column, value] of Object.entries(wanted.get(word))) expect(Number(row[column])).toBeCloseTo(value, 6);
  }
  await showChapters(page);
  const chapters = (await csvRows(page, 'Counts by chapter')).map((row) =>
    [row.chapter, row.words, ...LIST.map((word) => row[word])].map(Number),
  );
  expect(chapters).toEqual(expected.chapterTable(LIST));

  const [{ model, words, reference_words: referenceWords }] = keywords;
  const halves = (column) => [1, 81].map((first) => sum(chapters, first, first === 1 ? 80 : 120, column));
  const line = (row) =>
    [row.word, row.count, row.reference_count, (+row.log_likelihood).toFixed(1), (+row.log_ratio).toFixed(2)].join(' ');
  console.log(
    [
      `${moment}, with ${model}: ${keywords.length} keywords and ${chapters.length} chapters equal the export's.`,
      `Words: ${words} in the first 80 chapters, ${referenceWords} in the last 40.`,
      `First 80 / last 40: ${LIST.map((word, at) => `${word} ${halves(at + 2).join(' / ')}`).join(', ')}.`,
      'Word, both counts, log-likelihood, Log Ratio:',
      ...keywords.slice(0, 10).map(line),
    ].join('\n'),
  );
  return halves(2);
}

const sum = (rows, first, last, column) =>
  rows.filter(([chapter]) => first <= chapter && chapter <= last).reduce((total, row) => total + row[column], 0);

async function correctEverywhere(page: Page) {
  await press(page, 'Concordance');
  await type(page, 'Search for', CORRECTED, 'Search');
  await see(card(page, 'Cut otherwise'), 'These characters');
  console.log(`${CORRECTED} is cut otherwise: ${(await rowsOf(page, 'Cut otherwise')).join('; ') || 'never'}.`);
  const cut = button(card(page, 'Cut otherwise'), [...CORRECTED].join(' | '));
  if (await cut.isVisible()) await cut.click();
  await card(page, 'Hits in context').getByRole('table').getByRole('button').first().click();

  await joinEverywhere(page, page.locator('.sought').first(), CORRECTED, 'd');
  await page.getByRole('button', { name: /^Apply in \d+ places/ }).click();
  await see(page, '1 correction');
}

test('tutorial', async () => {
  if (!process.env.BOOK) throw new Error('Name the text of the novel in BOOK.');
  const { page } = await open();
  const shoot = (name: string) => page.screenshot({ path: `docs/screenshots/${name}.png`, animations: 'disabled' });
  page.setDefaultTimeout(PATIENCE_MS);
  await page.setViewportSize({ width: 1200, height: 860 });
  await addBooks(page, [resolve(process.env.BOOK)]);
  await page.reload();

  await goTo(page, 'Words');
  await saveSubcorpus(page, 'First 80', 1, 80);
  await saveSubcorpus(page, 'Last 40', 81, 120);
  await press(page, 'Tag the text');
  await card(page, 'Frequency list').waitFor();

  const before = await check(page, 'Before the correction');
  await correctEverywhere(page);
  const after = await check(page, 'After the correction');
  expect(after[0], 'the correction must change a count, or the second check shows nothing').toBeGreaterThan(before[0]);

  await press(page, 'Dispersion');
  await card(page, 'Dispersion plot').getByRole('img').waitFor();
  await shoot('dispersion');
});

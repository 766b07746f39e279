// The tutorial's first study. Before and after the correction, its tables must equal those made from the export.
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { joinEverywhere } from './correct.ts';
import { goTo, press, see } from './page.ts';
import { recount } from './recount.ts';
import { exportedWords } from './tutorial-steps.ts';
import { card, chooseText, csvRows, rowsOf, saveSubcorpus, type } from './words.ts';

const TAGS = ['u', 'y', 'p', 'c', 'd'];
const LIST = ['越性', '索性', '越发', '才刚', '刚才'];
const CORRECTED = '才刚';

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
  return halves(2 + LIST.indexOf(CORRECTED));
}

const sum = (rows, first, last, column) =>
  rows.filter(([chapter]) => first <= chapter && chapter <= last).reduce((total, row) => total + row[column], 0);

async function correctEverywhere(page: Page) {
  await press(page, 'Concordance');
  await type(page, 'Search for', CORRECTED, 'Search');
  await press(page, 'Cut otherwise');
  await see(card(page, 'Cut otherwise'), 'These characters');
  console.log(`${CORRECTED} is cut otherwise: ${(await rowsOf(page, 'Cut otherwise')).join('; ') || 'never'}.`);
  await press(card(page, 'Cut otherwise'), [...CORRECTED].join(' | '));
  await card(page, 'Hits in context').getByRole('table').getByRole('button').first().click();

  await joinEverywhere(page, page.locator('.sought').first(), CORRECTED, 'd');
  await page.getByRole('button', { name: /^Apply in \d+ places/ }).click();
  await see(page, '1 correction');
}

async function cluster(page: Page, chapters: number, kind: string) {
  await page.getByLabel('Kind of word').selectOption(kind);
  await page.getByLabel('A sample is').selectOption(String(chapters));
  await see(page, new RegExp(`^\\s*${120 / chapters} samples`));
  const branches = await page.getByLabel('This branch').locator('option').allTextContents();
  console.log(
    [
      `By ${chapters}, ${kind}. The largest branches:`,
      ...branches.slice(0, 4),
      'What sets the side with chapter 1 apart:',
      ...(await rowsOf(page, 'Words that drive it')).slice(0, 6).map((row) => row.join(' ')),
    ].join('\n'),
  );
}

export async function studyFunctionWords(page: Page) {
  await saveSubcorpus(page, 'First 80', 1, 80);
  await saveSubcorpus(page, 'Last 40', 81, 120);
  const before = await check(page, 'Before the correction');
  await correctEverywhere(page);
  const after = await check(page, 'After the correction');
  expect(after[0], 'the correction must change a count, or the second check shows nothing').toBeGreaterThan(before[0]);

  await press(page, 'Dispersion');
  await card(page, 'Dispersion plot').screenshot({ path: 'docs/screenshots/dispersion.png', animations: 'disabled' });

  await goTo(page, 'Style');
  await press(page, 'Clusters');
  await cluster(page, 5, 'Function words');
  await card(page, 'Tree').screenshot({ path: 'docs/screenshots/clusters.png', animations: 'disabled' });
  await cluster(page, 1, 'Function words');
}

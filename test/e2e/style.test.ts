import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { chromiumPath } from '../support/chromium.ts';
import { addBooks, filesOf, useApp } from './app.ts';
import { eventually, expectAccessible, goTo, press, see, submit } from './page.ts';
import { card, chooseText, csvRows, rowsOf, saveTable } from './words.ts';

const BOOK = readFileSync('test/fixtures/two-hands.txt', 'utf8').replace(/\/[a-z]+ ?/g, '');

describe.skipIf(!chromiumPath)('the Style screen', () => {
  const open = useApp();

  test('leads from n-grams to their lines, profiles texts, and clusters chapters', async () => {
    const { page } = await open();
    await addBooks(page, filesOf({ '两手.txt': BOOK, '无引.txt': '船来了。天黑了，他就走了。' }));
    await page.getByRole('heading', { name: '两手' }).waitFor();
    await goTo(page, 'Style');
    await chooseText(page, 'Text', '两手');
    await page.getByLabel('Runs of').selectOption('Characters');
    await page.getByLabel('Keep to').selectOption('Dialogue');
    await page.getByLabel('Length').selectOption('3');
    await eventually(async () => (await rowsOf(page, 'N-grams'))[0]?.slice(1, 3)).toEqual(['不知道', '3']);
    await press(page, '不知道');
    await see(card(page, 'Hits in context'), /^\s*3 hits/);
    await page.getByLabel('Keep to').selectOption('Narration');
    await see(card(page, 'Hits in context'), /^\s*0 hits/);

    await goTo(page, 'Style');
    await press(page, 'Clusters');
    await see(page, '6 samples');
    await page.getByLabel('This branch').selectOption('两手 5');
    await eventually(() => card(page, 'Map').locator('circle:not([fill*="raised"]) title').allTextContents()).toEqual([
      expect.stringContaining('两手 5'),
    ]);
    await expectAccessible(page);
    expect((await csvRows(page, 'Words that drive it'))[0]).toMatchObject({ branch: '两手 5', keep_to: 'narration' });
    expect(String((await saveTable(page, 'Tree', 'SVG')).bytes)).toMatch(/两手 \(narration\).*Without names.*pku S/s);

    await press(page, 'Profile');
    await press(page, 'Compare with…');
    await page.getByRole('dialog').getByLabel('无引').check();
    await submit(page, 'Compare');
    await see(page.getByRole('alert'), '无引 has no quotation marks');
    await page.getByLabel('Keep to').selectOption('All of it');
    await eventually(() => rowsOf(page, 'Profile')).toContainEqual(['Characters', '207', '', '10', '']);
    await see(card(page, 'Profile'), 'Speech has no quotation marks');
  });
});

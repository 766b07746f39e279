import { describe, expect, test } from 'vitest';
import { chromiumPath } from '../support/chromium.ts';
import { PARAGRAPHS } from '../support/texts.ts';
import { addBooks, filesOf, useApp } from './app.ts';
import { button, eventually, expectAccessible, goTo, press, see, submit } from './page.ts';
import { card, chooseText, csvRows, rowsOf, saveGroup, saveSubcorpus, saveTable, type } from './words.ts';

const SIGNS = [...`'"%_^$+|[(\\`];
const BOOK = [
  ...['第一章 渡口', ...PARAGRAPHS.slice(0, 2)],
  ...['第二章 大雨', ...PARAGRAPHS.slice(2)],
  ...['第三章 记号', ...SIGNS.map((sign) => `他在船头写了 ${sign} 就走了。`)],
].join('\n');

describe.skipIf(!chromiumPath)('the Words screen', () => {
  const open = useApp();

  async function openTagged() {
    const { page } = await open();
    await addBooks(page, filesOf({ '渡口.txt': BOOK }));
    await page.getByRole('heading', { name: '渡口' }).waitFor();
    await goTo(page, 'Words');
    await see(card(page, 'Frequency list'), 'words without punctuation');
    return page;
  }

  test('counts, compares and plots subcorpora and groups, and exports the tables', async () => {
    const page = await openTagged();
    await expectAccessible(page);
    await saveSubcorpus(page, '上篇', 1, 2);
    await saveSubcorpus(page, '下篇', 3, 3);
    await saveGroup(page, '起止', '在、就');
    await chooseText(page, 'Text', '下篇');
    await type(page, 'Only these', '{起止}');
    await eventually(() => rowsOf(page, 'Frequency list')).toEqual([
      ['1', expect.stringContaining('{起止}'), String(2 * SIGNS.length), expect.any(String)],
    ]);

    await press(page, 'Keywords');
    await chooseText(page, 'Against', '渡口');
    await see(page.getByRole('alert'), 'share text');
    await chooseText(page, 'Against', '上篇');
    await see(card(page, 'Keywords'), '{起止}');
    await expectAccessible(page);
    expect(await csvRows(page, 'Keywords')).toMatchObject([
      { count: '22', reference_count: '2', reference: '上篇: 渡口 1–2', domain: 'S', dictionary: 'none' },
    ]);

    await type(page, 'Only these', '年*');
    await card(page, 'Keywords').getByRole('table').getByRole('button').first().click();
    await see(card(page, 'Hits in context'), /^\s*[1-9]\d* hit/);
    await press(page, 'Keywords');
    await see(card(page, 'Keywords').locator('thead'), '下篇');

    await chooseText(page, 'Text', '渡口');
    await press(page, 'By chapter');
    await type(page, 'Word list', '在\n{起止}');
    const counts = async () => (await rowsOf(page, 'Counts by chapter')).map((row) => row.slice(2).join(' '));
    await eventually(counts).toEqual(['12 24', '1 1', '0 1', '11 22']);
    expect((await saveTable(page, 'Counts by chapter', 'XLSX')).name).toBe('渡口 Counts by chapter.xlsx');
    await press(page, 'Dispersion');
    const { bytes } = await saveTable(page, 'Dispersion plot', 'SVG');
    expect(String(bytes)).toMatch(/\{起止\}<\/text>.*<path [^>]*d="M.*>24<\/text>/s);
  });

  test('searches for any sign as itself, shows other cuts, and opens a hit in the Reader', async () => {
    const page = await openTagged();
    const hits = () => card(page, 'Hits in context').getByRole('table').getByRole('button').allTextContents();
    const search = (text) => type(page, 'Search for', text, 'Search');
    await press(page, 'Concordance');
    for (const sign of SIGNS) {
      await search(sign);
      await eventually(async () => (await hits()).map((hit) => hit[0])).toEqual([sign]);
    }
    for (const text of ['.*', '[一-龥]', '(他|她', '他%', '__', `他' OR '1'='1`, '<b>他']) {
      await search(text);
      await see(page.getByRole('alert'), /its signs mean nothing here|At character 2/);
      await search('鲸');
      await see(card(page, 'Hits in context'), /^\s*0 hits/);
    }
    await search('他/zz');
    await see(page.getByRole('alert'), 'no tag "zz"');

    await page.setViewportSize({ width: 1440, height: 900 });
    await search('*');
    await see(card(page, 'Collocates'), 'logDice');
    await eventually(async () => (await hits()).length).toBeGreaterThanOrEqual(25);
    const lastLine = await card(page, 'Hits in context').locator('tbody tr').nth(24).boundingBox();
    const collocates = await card(page, 'Collocates').boundingBox();
    expect(lastLine.y + lastLine.height).toBeLessThan(900);
    expect(collocates.x).toBeGreaterThan(lastLine.x + lastLine.width);
    await press(card(page, 'Hits in context'), 'Next page');
    await card(page, 'Hits in context').getByRole('table').getByRole('button').first().click();
    await goTo(page, 'Words');
    await see(card(page, 'Hits in context'), '26–50 of');

    await search('在 *');
    await press(page, 'Tally');
    await page.getByLabel('Part of the line').selectOption('1');
    await press(card(page, 'Tally'), '在');
    await press(page, 'Sample');
    await page.getByRole('dialog').getByLabel('Lines').fill('4');
    await page.getByLabel('Seed').fill('9');
    await submit(page, 'Draw');
    const found = Number((await page.getByText(/^4 of \d+ hits/).textContent()).split(' ')[2]);
    await press(page, 'Labels');
    await press(page, 'New set of labels');
    await page.getByRole('dialog').getByLabel('Name').fill('用法');
    await page.getByLabel('Category 1').fill('处所');
    await page.getByLabel('Category 2').fill('其他');
    await submit(page, 'Save');
    await button(card(page, 'Counts of labels'), '其他').waitFor();
    await card(page, 'Hits in context').locator('td.left').first().click();
    for (const key of ['2', '1', 'ArrowDown', '1']) await page.keyboard.press(key);
    const labels = async () => (await rowsOf(page, 'Hits in context')).map((row) => row.at(-1));
    await eventually(labels).toEqual(['其他', '处所', '', '处所']);
    await expectAccessible(page);
    expect((await csvRows(page, 'Counts of labels')).map(({ count, seed }) => `${count} ${seed}`)).toEqual([
      '2 9',
      '1 9',
      '1 9',
    ]);

    await page.getByLabel('Tick line 2').check();
    await press(page, 'Retag or recut 1 ticked hit');
    await page.getByLabel('Tag every word as').selectOption('y');
    await press(page, 'Join each into one word');
    await submit(page, 'Correct 1 place');
    await see(page, `4 of ${found - 1} hits`);
    await search('在*/y');
    await eventually(labels).toEqual(['处所']);
    await page.keyboard.press('Control+z');
    await see(card(page, 'Hits in context'), /^\s*0 hits/);

    await search('寫*');
    await press(page, 'Count both scripts');
    await search('年 輕');
    await press(page, '2 more cut otherwise');
    await card(page, 'Cut otherwise').getByRole('table').getByRole('button').first().click();
    await eventually(async () => (await hits())[0]).toContain('年轻');
    await press(page, 'Collocates');
    await see(card(page, 'Collocates'), 'logDice');
    await expectAccessible(page);
    await card(page, 'Hits in context').getByRole('table').getByRole('button').first().click();
    await see(page.locator('nav [aria-current="true"]'), '第二章 大雨');
  });
});

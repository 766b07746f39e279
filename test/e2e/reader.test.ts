import { describe, expect, test } from 'vitest';
import { chromiumPath } from '../support/chromium.ts';
import { PARAGRAPHS } from '../support/texts.ts';
import { addBooks, filesOf, useApp } from './app.ts';
import { eventually, expectAccessible, goTo, press, see, submit, wordsIn } from './page.ts';

describe.skipIf(!chromiumPath)('the Reader', () => {
  const open = useApp();

  test('shows markup in a book and in its name as text, and explains tags by pointer and keyboard', async () => {
    const { page } = await open();
    const markup = '&lt;img src=x onerror=alert(1)&gt;';
    const name = '<img src=x onerror=alert(2)>';
    await addBooks(page, filesOf({ '&lt;b&gt;.html': `<p>他们写下了${markup}。</p>` }));
    await press(page, 'More for &lt;b&gt;');
    await press(page, 'Rename');
    await page.getByRole('textbox').fill(name);
    await submit(page, 'Rename');
    await page.getByRole('heading', { name, exact: true }).waitFor();
    await press(page, 'Read');
    await eventually(async () => (await page.locator('.word').allInnerTexts()).join('')).toBe(
      '他们写下了<imgsrc=xonerror=alert(1)>。',
    );
    expect(await page.locator('main img').count()).toBe(0);
    const colours = () =>
      page.locator('.word').evaluateAll((words) => new Set(words.map((word) => getComputedStyle(word).color)).size);
    expect(await colours()).toBe(1);
    await page.getByLabel('Colour by word class').check();
    expect(await colours()).toBeGreaterThan(2);
    await expectAccessible(page);

    await page.locator('.word').last().hover();
    await see(page.getByRole('tooltip'), 'w punctuation');
    await page.mouse.move(0, 0);
    await page.getByRole('region', { name: 'Tagged text' }).focus();
    const [, second] = await wordsIn(page);
    for (const key of ['ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
    await see(page.getByRole('tooltip'), second.replace('_', ' '));
  });

  test('tags a pasted passage, and refuses one that is too long', async () => {
    const { page } = await open();
    await goTo(page, 'Reader');
    await press(page, 'Paste a passage');
    await page.getByRole('textbox').fill(PARAGRAPHS[1]);
    await press(page, 'Copy with tags');
    await see(page, 'Copied');
    const words = await wordsIn(page);
    expect(words.join('').replace(/_[a-z]+/g, '')).toBe(PARAGRAPHS[1]);
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(words.join(' '));

    await page.getByRole('textbox').fill('雨'.repeat(10_001));
    await see(page.getByRole('alert'), 'up to 10000 characters');
  });

  test('draws only what is in sight of a long book with no chapters and no paragraphs, and keeps the place', async () => {
    const { page } = await open();
    const days = Array.from(
      { length: 22_000 },
      (_, day) => `到了第${day}天，老船工还是把缆绳解开，撑着那条旧船慢慢地过了河。`,
    );
    expect(days.join('').length).toBeGreaterThan(736_000);
    await addBooks(page, filesOf({ '长卷.txt': days.join('') }));
    await press(page, 'Read');
    await see(page, 'The whole book');

    const text = page.getByRole('region', { name: 'Tagged text' });
    await see(text, days[0]);
    await text.evaluate((scroller) => scroller.scrollTo(0, scroller.scrollHeight));
    await see(text, days[days.length - 1]);
    expect(await page.locator('.word').count()).toBeLessThan(6000);

    await eventually(() => page.evaluate(() => Number(localStorage.getItem('place in 1')))).toBeGreaterThan(700_000);
    await page.reload();
    await see(text, /到了第219\d\d天/);

    await page.keyboard.press('Control+f');
    await page.keyboard.insertText('777天，老船');
    await page.keyboard.press('Enter');
    await see(page.getByRole('search'), '1 of 22');
    await see(text, days[777]);
    await page.keyboard.press('Enter');
    await see(text, days[1777]);
    await eventually(async () => (await page.locator('.sought').first().boundingBox()).y).toSatisfy(
      (y) => y > 100 && y < 700,
    );
  });
});

// Times the Reader on a long book, with and without an adaption running: BOOK=book.txt npm run bench:reader
import { resolve } from 'node:path';
import type { Page } from 'playwright-core';
import { test } from 'vitest';
import { addBooks, useApp } from '../e2e/app.ts';
import { goTo, press, see, submit } from '../e2e/page.ts';

const JUMPS = 20;
const SCROLLS = 60;

const open = useApp();

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];
const summary = (values: number[]) =>
  `median ${Math.round(median(values))} ms, worst ${Math.round(Math.max(...values))} ms`;

/** From a click on a chapter to its tagged text, by the page's clock. */
function timeJumps(page: Page) {
  return page.evaluate(async (count) => {
    const chapters = document.querySelectorAll('main nav li button');
    const times = [];
    for (let jump = 1; jump <= count; jump++) {
      const start = performance.now();
      chapters[(jump * 37) % chapters.length].click();
      do await new Promise(requestAnimationFrame);
      while (!document.querySelector('.opensChapter .word'));
      times.push(performance.now() - start);
      await new Promise((resolve) => setTimeout(resolve, 500));
    }
    return times;
  }, JUMPS);
}

/** The gaps between frames while the text scrolls by 200 pixels a frame. */
function timeFrames(page: Page) {
  return page.getByRole('region', { name: 'Tagged text' }).evaluate(async (scroller, count) => {
    const times = [];
    while (times.length < count) {
      const start = performance.now();
      scroller.scrollBy(0, 200);
      await new Promise(requestAnimationFrame);
      times.push(performance.now() - start);
    }
    return times;
  }, SCROLLS);
}

async function measure(page: Page, condition: string) {
  await goTo(page, 'Reader');
  await page.locator('.word').first().waitFor();
  console.log(
    `${condition}: a jump takes ${summary(await timeJumps(page))}; a frame ${summary(await timeFrames(page))}`,
  );
}

test('reader', async () => {
  if (!process.env.BOOK) throw new Error('Name a book with chapters in BOOK.');
  const { page } = await open();
  await addBooks(page, [resolve(process.env.BOOK)]);
  await page.reload();
  await measure(page, 'idle');

  await goTo(page, 'Library');
  await press(page, 'Adapt');
  await submit(page, 'Start adapting');
  await see(page, 'Iteration 1');
  await measure(page, 'adapting');
  await page.getByRole('progressbar').waitFor();
});

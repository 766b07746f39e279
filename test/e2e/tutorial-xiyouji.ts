// The tutorial's second study. After the correction, its tallies must equal those made from the export.
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { press, see, submit } from './page.ts';
import { recount } from './recount.ts';
import { exportedWords } from './tutorial-steps.ts';
import { card, csvRows, rowsOf, type } from './words.ts';

const PATTERN = '[word="把|将" & tag="p"] []{1,6} [tag="v.*"] within <clause/>';

async function search(page: Page, pattern: string) {
  await type(page, 'Search for', pattern, 'Search');
  await see(card(page, 'Hits in context'), /hits? in/);
}

/** Prints the first rows, and returns all the counts by value. */
async function tally(page: Page, title: string, slot: string, unit = 'word') {
  await page.getByLabel('Part of the line').selectOption(slot);
  await card(page, 'Tally').getByRole('combobox').last().selectOption(unit);
  const rows = await csvRows(page, 'Tally');
  console.log(`${title}: ${(await rowsOf(page, 'Tally')).slice(0, 7).join('; ')}`);
  return new Map(rows.map(({ value, count }) => [value, Number(count)]));
}

async function joinHits(page: Page) {
  await search(page, '将 就');
  const places = (await rowsOf(page, 'Hits in context')).length;
  await press(page, `Retag or recut ${places} hits`);
  await press(page, 'Join each into one word');
  await page.getByLabel('Tag every word as').selectOption('v');
  await submit(page, `Correct ${places} places`);
  await see(card(page, 'Hits in context'), /^\s*0 hits/);
  console.log(`将 就 is joined in ${places} places.`);
}

export async function studyDisposal(page: Page) {
  await press(page, 'Concordance');
  await search(page, '把|将');
  await press(page, 'Tally');
  await tally(page, 'By tag', 'hit', 'wordAndTag');
  await joinHits(page);

  await search(page, PATTERN);
  const tallies = [await tally(page, 'Markers', '1'), await tally(page, 'Verbs', '3')];
  for (const part of ['Dialogue', 'Narration']) {
    await page.getByLabel('Keep to').selectOption(part);
    await tally(page, part, '1');
  }

  const hits = recount(await exportedWords(page)).beforeVerbs(['把', '将']);
  for (const [slot, counts] of tallies.entries()) {
    const expected = new Map();
    for (const hit of hits) expected.set(hit[slot], (expected.get(hit[slot]) ?? 0) + 1);
    expect(counts).toEqual(expected);
  }
  console.log(`The markers and verbs of ${hits.length} hits equal the export's.`);
}

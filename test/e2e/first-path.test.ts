import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { chromiumPath } from '../support/chromium.ts';
import { jianjin } from '../support/cli.ts';
import { addBooks, SAMPLE_STORY, startAdapting, useApp } from './app.ts';
import { downloadOf, eventually, expectAccessible, press, see, submit, wordsIn } from './page.ts';

describe.skipIf(!chromiumPath)('the first path', () => {
  const open = useApp();

  test('drop a text, adapt the shipped model, watch, read and export', async () => {
    const { page, workspace } = await open();
    await addBooks(page, [SAMPLE_STORY]);
    await press(page, 'Adapt');
    await see(page, /^Expect .*minute/);
    await startAdapting(page, 'pku', { Iterations: 2, 'Steps an iteration': 2 });

    await page.getByRole('main').getByRole('progressbar').waitFor();
    await press(page, 'Iteration 1');
    await eventually(() => page.getByRole('dialog').getByRole('listitem').count()).toBe(10);
    await submit(page, 'Done');
    await see(page, 'The model is ready.');
    await see(page, '2 / 2');

    await press(page, 'Read the result');
    await page.locator('.word').first().waitFor();
    expect(await page.getByLabel('Domain type').inputValue()).toBe('ST_2');
    const shown = await wordsIn(page);

    await press(page, 'Export');
    await page.getByText('Method paragraph').click();
    await press(page, 'Copy the paragraph');
    await see(page, 'Copied');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/"sample-story".*ST_2/s);
    await expectAccessible(page);
    const { bytes } = await downloadOf(page, () => submit(page, 'Export'));

    const files = unzipSync(bytes);
    const tagged = strFromU8(files['sample-story.tagged.txt']);
    expect(Object.keys(files)).toHaveLength(2);
    expect(tagged.replace(/_[a-z]+|\s/g, '')).toBe(readFileSync(SAMPLE_STORY, 'utf8').replace(/\s/g, ''));
    expect(tagged.split(/\s+/).slice(0, shown.length)).toEqual(shown);
    expect((await jianjin(workspace, 'segment', SAMPLE_STORY, '--model', 'sample-story')).stdout).toBe(tagged);
  }, 300_000);
});

import { describe, expect, test } from 'vitest';
import { chromiumPath } from '../support/chromium.ts';
import { jianjin } from '../support/cli.ts';
import { dropFromDisk } from '../support/drop.ts';
import { PARAGRAPHS } from '../support/texts.ts';
import { CORPUS_PATH, RECIPE } from '../support/tiny-model.ts';
import { filesOf, useApp } from './app.ts';
import { button, choose, downloadOf, expectAccessible, goTo, press, see, submit } from './page.ts';

describe.skipIf(!chromiumPath)('Evaluate', () => {
  const open = useApp();

  test('trains a model from a corpus, and compares it with the shipped one on a gold file', async () => {
    const { page, workspace } = await open();
    await goTo(page, 'Evaluate');
    await press(page, 'Train from a corpus');
    await page.getByLabel('Name of the new model').fill('新 手');
    await dropFromDisk(page, [CORPUS_PATH]);
    await choose(page, button(page.getByRole('group', { name: 'Held-out' }), 'Choose a file'), [CORPUS_PATH]);
    await page.getByText('Advanced').click();
    const recipe = filesOf({ '配方.json': JSON.stringify({ ...RECIPE, leastSteps: 20 }) });
    await choose(page, button(page.getByRole('group', { name: 'Recipe' }), 'Choose a file'), recipe);
    await see(page, '配方.json');
    await submit(page, 'Start training');
    await see(page, 'Ready, and among your models');

    await dropFromDisk(page, [CORPUS_PATH]);
    await page.getByRole('heading', { name: 'tagged.txt' }).waitFor();
    await see(page, 'tagged.txt is read as a sentence a line');
    await page.getByLabel('新 手').check();
    await press(page, 'Evaluate');
    const scores = page.getByRole('table', { name: 'Scores' });
    await scores.getByRole('row', { name: 'pku' }).waitFor();
    const { cws, pos } = JSON.parse(
      (await jianjin(workspace, 'evaluate', CORPUS_PATH, '--model', '新 手', '--json')).stdout,
    );
    const cells = await scores.getByRole('row', { name: '新 手' }).getByRole('cell').allInnerTexts();
    expect(cells.slice(0, 6).flatMap((cell) => cell.match(/[\d.]+/g).map(Number))).toEqual(
      [cws, pos].flatMap(({ precision, recall, f1, interval }) => [precision, recall, f1, ...interval]),
    );
    const shipped = await scores.getByRole('row', { name: 'pku' }).locator('.f1').last().innerText();
    const verdict = await page.getByRole('listitem').filter({ hasText: 'Words and tags:' }).innerText();
    const [lead, low] = verdict
      .replaceAll('−', '-')
      .match(/-?\d+\.\d+/g)
      .map(Number);
    expect(lead).toBeCloseTo(Math.abs(parseFloat(shipped) - pos.f1), 1);
    expect(verdict).toContain(low > 0 ? 'is really better' : 'only by chance');
    await page.locator('details[open] mark').first().waitFor();
    const errors = await downloadOf(page, () => press(page.locator('details[open]'), 'Save the errors as CSV'));
    expect(String(errors.bytes)).toMatch(/^\ufeffGold,.*,Times,Text before,Text after\n.+_\w+,.+_\w+,\d+,/);
    await expectAccessible(page);

    await dropFromDisk(page, filesOf({ '原文.txt': PARAGRAPHS.join('\n') }));
    await see(page.getByRole('alert'), 'looks like raw text');
    await scores.getByRole('row', { name: '新 手' }).waitFor();
  });
});

import { strFromU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { chromiumPath } from '../support/chromium.ts';
import { jianjin } from '../support/cli.ts';
import { dropFromDisk } from '../support/drop.ts';
import { PARAGRAPHS } from '../support/texts.ts';
import { CORPUS_PATH } from '../support/tiny-model.ts';
import { useTinyWorkspace } from '../support/tiny-workspace.ts';
import { addBooks, filesOf, startAdapting, useApp } from './app.ts';
import { downloadOf, eventually, expectAccessible, goTo, press, see, submit, wordsIn } from './page.ts';

describe.skipIf(!chromiumPath)('Adaption and Domains', () => {
  const open = useApp();
  const tiny = useTinyWorkspace();

  test('a long run leaves reading free, and can be paused, resumed after a kill, and cancelled', async () => {
    const { workspace, story } = tiny();
    const { page, server } = await open(workspace.folder);
    await addBooks(page, [story, ...filesOf({ '渡口.txt': PARAGRAPHS.join('\n') })]);
    for (const name of ['故事', '渡口']) await page.getByLabel(`Select ${name}`).check();
    await press(page, 'Adapt to 2 books together');
    await startAdapting(page, 'tiny', { 'Steps an iteration': 100_000 });
    await see(page, 'From tiny, on 故事, 渡口');
    await see(page, 'Iteration 1: learning');

    await goTo(page, 'Reader');
    await page.getByLabel('Model').selectOption('tiny');
    await see(page, PARAGRAPHS[3]);
    await press(page, 'Export');
    await page.getByLabel('CoNLL-U').check();
    expect((await downloadOf(page, () => submit(page, 'Export'))).name).toBe('渡口.conllu');
    await page.getByRole('progressbar', { name: 'Adapt 故事' }).waitFor();

    await press(page, 'Adapt 故事');
    await press(page, 'Pause');
    await see(page.getByRole('main'), 'Paused');
    await press(page, 'Resume: Adapt 故事');
    await see(page, 'Iteration 1: learning');
    await server.stop('SIGKILL');
    await see(page.getByRole('alert'), 'The engine has stopped');

    const { page: again } = await open(workspace.folder);
    await see(again.getByRole('alert'), 'Work on 故事 was interrupted');
    await press(again.getByRole('alert'), 'Resume');
    await goTo(again, 'Adaption');
    await see(again, 'Iteration 1: learning');
    await press(again, 'Cancel');
    await submit(again, 'Throw it away');
    await see(again, 'Nothing has been adapted yet');
  });

  test('a setting out of range, and a run that can choose nothing, each say why', async () => {
    const { workspace, story } = tiny();
    const { page } = await open(workspace.folder);
    await addBooks(page, [story]);
    await press(page, 'Adapt');
    await page.getByText('Advanced').click();
    await page.getByLabel('Iterations').fill('-1');
    await press(page, 'Start adapting');
    await see(page.getByRole('alert'), '“Iterations” must be 0 or more');
    await expectAccessible(page);
    await page.getByRole('dialog').getByLabel('Method').selectOption('paper'); // It discovers no words to keep.
    await page.getByText('Advanced').click();
    await startAdapting(page, 'tiny', { Iterations: 2, 'Confidence threshold': 1 });
    await see(page.getByRole('main').getByRole('alert'), /sentence/);

    const jobs = page.getByRole('region', { name: 'Jobs' });
    await press(jobs, 'Try again: Adapt 故事');
    await see(jobs, 'This adaption has been removed');
    await press(jobs, 'Cancel: Adapt 故事');
    await submit(page, 'Throw it away');
    await eventually(() => jobs.getByRole('button').count()).toBe(0);

    await goTo(page, 'Library');
    await press(page, 'Adapt');
    await page.getByLabel('Only find the text’s own words').check();
    await startAdapting(page, 'tiny', {});
    await see(page, 'The model is ready');
    await page.getByRole('region', { name: 'The book’s own words' }).waitFor();
    expect(await page.getByRole('button', { name: 'Compare domain types' }).count()).toBe(0);
  });

  test('one round of self-training is shown without embeddings, and the choice of model holds', async () => {
    const { workspace, story } = tiny();
    const args = [
      '--name',
      '阿苇',
      '--model',
      'tiny',
      '--method',
      'self-training',
      '--sentences',
      '9',
      '--threads',
      '1',
    ];
    expect((await jianjin(workspace.folder, 'adapt', story, ...args)).status).toBe(0);
    const { page } = await open(workspace.folder);
    await goTo(page, 'Adaption');
    await see(page, '1 / 1');
    await page.getByText('Training losses').click();
    await eventually(() => page.locator('details').getByRole('img').count()).toBe(1);

    await press(page, 'Compare domain types');
    await see(page, 'without domain embeddings');
    await see(page, '9 sentences');
    await press(page, 'Compare');
    await see(page, 'They read every word of this book alike');
    await expectAccessible(page);

    const model = page.getByLabel('Model').first();
    const expectModel = (name) => eventually(() => model.inputValue()).toBe(name);
    await goTo(page, 'Library');
    await press(page, 'More for 阿苇');
    await press(page, 'Rename');
    await page.getByRole('textbox').fill('苇哥');
    await submit(page, 'Rename');
    await goTo(page, 'Reader');
    await expectModel('苇哥');
    await goTo(page, 'Library');
    await addBooks(page, filesOf({ '渡口.txt': PARAGRAPHS.join('\n') }));
    await goTo(page, 'Reader');
    await expectModel('tiny');
    await page.getByLabel('Book').first().selectOption({ label: '故事' });
    await expectModel('苇哥');
    await model.selectOption('tiny');
    await goTo(page, 'Words');
    for (const label of ['渡口', '故事']) await page.getByLabel('Text').first().selectOption({ label });
    await page.reload();
    await expectModel('tiny');
  });

  test('a run from the command line reopens, and its domain types are compared', async () => {
    const { workspace, story } = tiny();
    const [settings] = filesOf({ 'settings.json': JSON.stringify({ steps: 6, threshold: 0, learningRate: 0.01 }) });
    const adapted = await jianjin(
      workspace.folder,
      'adapt',
      story,
      '--name',
      '阿苇',
      '--model',
      'tiny',
      '--settings',
      settings,
      '--threads',
      '1',
    );
    expect(adapted.status, adapted.stderr).toBe(0);
    const { page } = await open(workspace.folder);
    await goTo(page, 'Adaption');
    await see(page, '11 / 11');
    await page.getByText('Training losses').click();
    await page.getByRole('img', { name: 'Reconstruction' }).waitFor();
    await expectAccessible(page);

    await press(page, 'Compare domain types');
    const ticked = page.getByRole('checkbox', { checked: true });
    await eventually(() => ticked.evaluateAll((boxes) => boxes.map(({ value }) => value))).toEqual([
      'ST_1',
      'ST_6',
      'ST_11',
    ]);
    await press(page, 'Compare');
    await see(page, /^[\d.]+% of words are cut alike/);
    await dropFromDisk(page, [CORPUS_PATH]);
    await eventually(() => page.getByRole('table', { name: 'Scores' }).getByRole('rowheader').allInnerTexts()).toEqual([
      '阿苇 ST_1',
      '阿苇 ST_6',
      '阿苇 ST_11',
    ]);
    await expectAccessible(page);

    const saved = async (item: string) => {
      await press(page, 'Save “Embeddings”');
      return (await downloadOf(page, () => press(page, item))).bytes;
    };
    const domains = JSON.parse((await jianjin(workspace.folder, 'domains', '阿苇', '--json')).stdout);
    const rows = strFromU8(await saved('Save the data as CSV'))
      .trim()
      .split('\n')
      .slice(1)
      .map((line) => line.split(','));
    expect(rows.map(([type, , , ...embedding]) => [type, embedding.map(Number)])).toEqual(
      domains.map(({ type, embedding }) => [type, embedding]),
    );
    expect(strFromU8(await saved('Save as SVG'))).toMatch(/^<svg(?!.*var\().*ST_11/s);
    expect(strFromU8((await saved('Save as PNG')).subarray(1, 4))).toBe('PNG');
    await see(page, /^Magnified ×[\d,]+$/);

    await press(page, 'Through the book');
    const map = page.getByRole('img', { name: 'Where each subdomain lies' });
    await see(map, 'In none');
    const totals = await map.locator('g > g > text:last-child[y="-4"]').allTextContents();
    expect(totals.slice(0, -1).map(Number)).toEqual(domains.slice(1).map(({ sentences }) => sentences));
    await see(page, 'expected errors in 100 words of prose');

    await press(page, 'What adaption changed');
    const change = page.getByRole('row').nth(1);
    await change.getByRole('button', { name: /^Revert / }).click();
    await see(change, 'Reverted');
    await expectAccessible(page);
    const reverted = await wordsIn(change.getByRole('cell').first());
    await change.getByTitle('Show in the Reader').click();
    await eventually(() => page.locator('.word.sought.corrected').count()).toBe(reverted.length);
    expect((await wordsIn(page)).join(' ')).toContain(reverted.join(' '));
    await page.keyboard.press('Control+z');
    await eventually(() => page.locator('.word.corrected').count()).toBe(0);

    await goTo(page, 'Reader');
    await page.getByLabel('Domain type').selectOption('ST_6');
    const expected = await jianjin(workspace.folder, 'segment', story, '--model', '阿苇', '--domain', 'ST_6');
    await eventually(() => wordsIn(page)).toEqual(expected.stdout.trim().split(/\s+/));
    await page.locator('.word.changed').first().hover();
    await see(page.getByRole('tooltip'), 'Before adaption');
    await page.getByLabel('Changed by adaption').uncheck();
    await eventually(() => page.locator('.word.changed').count()).toBe(0);
  });
});

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checker } from '../support/checking.ts';
import { chromiumPath } from '../support/chromium.ts';
import { dropFromDisk } from '../support/drop.ts';
import { CORPUS_PATH, TEXTS } from '../support/tiny-model.ts';
import { useTinyWorkspace } from '../support/tiny-workspace.ts';
import { addBooks, filesOf, startAdapting, useApp } from './app.ts';
import { downloadOf, eventually, expectAccessible, goTo, press, see, submit } from './page.ts';

const BOOK = Array(4).fill(TEXTS.join('\n')).join('\n');

describe.skipIf(!chromiumPath)('Check', () => {
  const open = useApp();
  const tiny = useTinyWorkspace();

  // Their standard has 的 as an adjective.
  test('a sample is checked by two people, gives a figure, and teaches a model their standard', async () => {
    const { page } = await open(tiny().workspace.folder);
    const type = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    const sentence = page.getByRole('application');
    const units = () =>
      sentence.locator('.unit').evaluateAll((all) => all.map((each) => each.textContent.replace(/\s/g, '')));

    await addBooks(page, filesOf({ '渡口.txt': BOOK }));
    await goTo(page, 'Reader');
    await page.getByLabel('Model').selectOption('tiny');
    await goTo(page, 'Check');
    await press(page, 'Draw a sample');
    await page.getByLabel('Sentences').fill('20');
    await submit(page, 'Draw');

    await sentence.waitFor();
    const given = await units();
    await type('End', 'ArrowLeft', 'Space', 'Enter');
    await see(page, 'needs a tag');
    expect(await units()).toHaveLength(given.length - 1);
    await type('ArrowLeft', 'Space');
    expect(await units()).toEqual(given);
    await type('Space', 'n', 'Control+z', 'Control+z', 'Home');
    expect(await units()).toEqual(given);
    for (let number = 1; number <= 11; number++) {
      await see(page, `Sentence ${number} of 20`);
      await see(page, `${number - 1} checked`);
      await page.locator('[aria-busy=false] [role=application]').waitFor();
      const at = (await sentence.locator('.piece').allTextContents()).indexOf('的');
      await type(...(at < 0 ? [] : [...Array(at).fill('ArrowRight'), 'a']), 'Enter');
    }
    await see(page, '11 checked');
    const withTags = page.getByRole('row', { name: 'Words and tags' }).locator('.f1');
    const figure = async () => (await withTags.innerText()).match(/[\d.]+/g).map(Number);

    await press(page, 'Send');
    const half = await downloadOf(page, () => submit(page, 'Save the file'));
    await see(page, '11 checked, 4 with your co-author');
    const they = await checker(tiny().workspace, BOOK);
    await they.merge(filesOf({ [half.name]: half.bytes })[0]);
    const { id, sentences } = await they.sample();
    await they.check(sentences.slice(0, 1), 'v', { 的: 'a' });
    await they.check(sentences.slice(1), undefined, { 的: 'a' });

    await dropFromDisk(page, [await they.send('sendSample', { id, half: false, withChecks: true })]);
    const merging = page.getByRole('dialog');
    await see(merging, 'Checked sentences: 4 new, 5 the same as yours.');
    await see(merging, 'checked 6 sentences independently, 5 of them alike');
    await see(merging, '1 conflict to settle');
    await expectAccessible(page);
    await submit(page, 'Merge');
    await see(page, 'on 15 sentences');
    const [f1, low, high] = await figure();
    expect([low < f1, f1 < high, f1 < 100]).toEqual([true, true, true]);
    await page.getByLabel('One tag').selectOption('a');
    await eventually(() => page.getByRole('table', { name: 'Accuracy' }).locator('.f1').count()).toBe(3);
    await expectAccessible(page);

    await goTo(page, 'Reader');
    await press(page, 'Export');
    await page.getByText('Method paragraph').click();
    await see(page, `F1 ${f1.toFixed(1)} (95% interval ${low.toFixed(1)}–${high.toFixed(1)};`);
    await press(page, 'Cancel');

    await goTo(page, 'Library');
    await press(page, 'Adapt');
    await page.getByLabel('Learn from the 15 sentences that I checked').check();
    // So few words alone can't undo what the tiny model knows by heart.
    await dropFromDisk(
      page,
      filesOf({ '系里.txt': readFileSync(CORPUS_PATH, 'utf8').replaceAll('的_u', '的_a').repeat(30) }),
    );
    await see(page, '系里.txt');
    await startAdapting(page, 'tiny', { Iterations: 0 });
    await press(page, 'Read the result');
    await press(page, 'Export');
    await page.getByLabel('CoNLL-U').check();
    const exported = String((await downloadOf(page, () => submit(page, 'Export'))).bytes);
    expect(exported.match(/(?<=\t的\t_\t\w+\t)\w+/g)).toEqual(BOOK.match(/的/g).map(() => 'a'));
    expect(exported).toContain(`jianjin_taught_sentences = ${15 + 30 * TEXTS.length}`);
    await goTo(page, 'Check');
    await see(page, 'Not counted: 15 checked sentences that this model learned from');
  });
});

import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, onTestFinished, test } from 'vitest';
import { chromiumPath } from '../support/chromium.ts';
import { jianjin } from '../support/cli.ts';
import { dropFromDisk } from '../support/drop.ts';
import { serve } from '../support/serve.ts';
import { PARAGRAPHS } from '../support/texts.ts';
import { addBooks, filesOf, startAdapting, useApp } from './app.ts';
import { joinEverywhere } from './correct.ts';
import { button, downloadOf, eventually, expectAccessible, goTo, press, see, submit, wordsIn } from './page.ts';

// No model would take 我不知道 for a name. In the last line it is none.
const NAMED = ['我不知道来了。', '我不知道，他是船工的徒弟。', '我不知道。', '你问我，我不知道。'];
const TEXT = [...NAMED, ...PARAGRAPHS, '柳阿苇也来了。'].join('\n');

describe.skipIf(!chromiumPath)('corrections', () => {
  const open = useApp();

  async function reading() {
    const app = await open();
    const [path] = filesOf({ '渡口.txt': TEXT });
    await addBooks(app.page, [path]);
    await press(app.page, 'Read');
    const text = app.page.getByRole('region', { name: 'Tagged text' });
    await text.locator('.word').first().waitFor();
    return { ...app, path, text, corrected: () => text.locator('.corrected').allInnerTexts() };
  }

  test('correct a name everywhere, restart, adapt again, export, and find the correction there', async () => {
    const { page, server, workspace, path, text, corrected } = await reading();
    await joinEverywhere(page, text.locator('.word').first(), '我不知道', 'ns');
    const closed = page.getByRole('dialog').getByRole('button', { expanded: false });
    while ((await closed.count()) > 0) await closed.first().click();
    await page.getByRole('checkbox', { name: '你问我' }).uncheck();
    // The ticks outlast a change of tag.
    await page.getByLabel('Tag of 我不知道').selectOption('nr');
    await button(page, 'Apply in 3 places').waitFor();
    await expectAccessible(page);
    await submit(page, 'Apply in 3 places');
    await eventually(corrected).toEqual(['我不知道', '我不知道', '我不知道']);

    await server.stop();
    const again = await serve(workspace, '--threads', '1');
    onTestFinished(() => again.stop());
    await page.goto(again.url);
    await press(page, 'Adapt');
    await startAdapting(page, 'pku', { Iterations: 1, 'Steps an iteration': 1 });
    await press(page, 'Read the result');
    await see(page, '1 correction');
    expect(await page.getByLabel('Domain type').inputValue()).toBe('ST_1');

    await press(page, 'Export');
    const files = unzipSync((await downloadOf(page, () => submit(page, 'Export'))).bytes);
    const tagged = strFromU8(files['渡口.tagged.txt']);
    const lines = tagged.split('\n').slice(0, NAMED.length);
    expect(lines.map((line) => line.includes('我不知道_nr'))).toEqual([true, true, true, false]);
    expect(JSON.parse(strFromU8(files['渡口.tagged.txt.provenance.json']))).toMatchObject({
      base_model: 'pku',
      corrections: 3,
    });
    expect((await jianjin(workspace, 'segment', path, '--model', '渡口')).stdout).toBe(tagged);

    await goTo(page, 'Words');
    await press(page, 'Learned words');
    const row = page.getByRole('row').nth(1);
    const word = await row.getByRole('rowheader').innerText();
    await press(row, 'Examples');
    await page.locator('.examples .changed').first().waitFor();
    await press(row, 'Reject');
    await see(row, 'Rejected');
    await expectAccessible(page);
    const { stdout } = await jianjin(workspace, 'lexicon', '渡口');
    expect(stdout.split(/\s/)).not.toContain(word);
  }, 300_000);

  test('by keyboard, with undo and redo, and through the review queue', async () => {
    const { page, text, corrected } = await reading();
    const before = await wordsIn(text);
    const joined = before
      .slice(0, 2)
      .join('')
      .replace(/_[a-z]+/g, '');
    await text.focus();
    for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
    await page.locator('.editor button:focus').waitFor();
    for (const key of ['Space', 'Enter']) await page.keyboard.press(key);
    await eventually(corrected).toEqual([joined]);
    await page.keyboard.press('Control+z');
    await see(page, `Undone: correcting ${joined}`);
    await eventually(() => wordsIn(text)).toEqual(before);
    await page.keyboard.press('Control+Shift+z');
    await eventually(corrected).toEqual([joined]);

    await press(page, 'Review doubtful words');
    await see(page, /^1 \/ \d+$/);
    await press(page, 'Skip');
    await see(page, /^2 \/ \d+$/);
    await page.getByRole('button', { name: /^It is right/ }).click();
    await see(page, '2 corrections');
    await press(page, 'Back');
    await see(page, '1 correction');
    await see(page, /^2 \/ \d+$/);
    await page.getByRole('button', { name: /^It is right/ }).click();
    await see(page, '2 corrections');
    await see(page, 'Bring back 1 skipped question');
    await submit(page, 'Done');
    await press(page, '2 corrections');
    await press(page, `Remove ${joined}`);
    await eventually(async () => (await wordsIn(text))[0].split('_')[0]).toBe(before[0].split('_')[0]);
  });

  test('a dictionary is imported without its bad lines, takes effect at once, and is exported', async () => {
    const { page, text } = await reading();
    await goTo(page, 'Words');
    await press(page, 'Dictionary');
    await see(page, 'Your dictionary is empty');
    await dropFromDisk(page, filesOf({ '词表.csv': '词语,词性,固定\n老船,nz,是\n书箱,box,\n' }));
    await see(page.getByRole('alert'), 'Line 3: the model pku has no tag “box”');
    await page.getByLabel('What column 3 holds').selectOption('Forced');
    await expectAccessible(page);
    await submit(page, 'Import 1 entry');
    await see(page.getByRole('table'), 'Forced');
    await press(page, 'Add a word');
    await page.getByRole('dialog').getByLabel('Word', { exact: true }).fill('=缆绳');
    await submit(page, 'Save');
    await see(page.getByRole('table'), '=缆绳');
    await expectAccessible(page);

    await press(page, 'Export or clear the dictionary');
    const { bytes } = await downloadOf(page, () => press(page, 'Export as CSV'));
    expect(bytes.toString()).toBe("\ufeffword,tag,force\n'=缆绳,,\n老船,nz,force\n");
    await goTo(page, 'Reader');
    await eventually(() => wordsIn(text)).toContain('老船_nz');
  });
});

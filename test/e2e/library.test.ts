import { readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { chromiumPath } from '../support/chromium.ts';
import { dropFromDisk } from '../support/drop.ts';
import { PARAGRAPHS } from '../support/texts.ts';
import { addBooks, filesOf, useApp } from './app.ts';
import { button, choose, downloadOf, eventually, expectAccessible, goTo, press, see, submit } from './page.ts';

const BANNER = '本书由某某书屋整理。';
const BOOK = [
  BANNER,
  '第一章 渡口',
  ...PARAGRAPHS.slice(0, 2),
  '第二章 大雨',
  ...PARAGRAPHS.slice(2, 4),
  '第三章 天晴',
  PARAGRAPHS[4],
].join('\n');

async function remove(page, name: string) {
  await press(page, `More for ${name}`);
  await press(page, 'Remove');
  await submit(page, 'Remove');
}

describe.skipIf(!chromiumPath)('the Library', () => {
  const open = useApp();

  test('every screen has an empty state, in both languages, that the keyboard reaches', async () => {
    const { page } = await open();
    const empty = [
      'Drop a book here',
      'Nothing has been adapted yet',
      'Nothing to read yet',
      'No adapted model yet',
      'Nobody to list yet',
      'Nothing to count yet',
      'Nothing to count yet',
      'Drop files or folders here',
      'How accurate is it on your text?',
      'Drop a gold file here',
    ];
    for (const title of empty) {
      await page.keyboard.press('Tab');
      await page.keyboard.press('Enter');
      await see(page, title);
      await expectAccessible(page);
    }

    await page.getByLabel('Language').selectOption('简体中文');
    await page.reload();
    await goTo(page, '书库');
    expect(await page.locator('html').getAttribute('lang')).toBe('zh-Hans');
    await press(page, '试用示例故事');
    await submit(page, '加入书库');
    await page.getByRole('heading', { name: '照潮灯' }).waitFor();
  });

  test('previews a folder’s files, lets the user choose an encoding, and adds only what can be read', async () => {
    const { page } = await open();
    const [file] = filesOf({ '国标 本.txt': iconv.encode(PARAGRAPHS.join('\n'), 'gb18030'), '空.txt': '' });
    await dropFromDisk(page, [dirname(file)]);
    const preview = page.getByRole('region', { name: '国标 本.txt' });
    await see(preview, PARAGRAPHS[0]);
    await see(page.getByRole('region', { name: '空.txt' }), 'holds no text');
    await expectAccessible(page);

    await preview.getByLabel('Encoding').selectOption('UTF-8');
    await see(preview, 'is not text in UTF-8');
    expect(await button(page, 'Add to the Library').isDisabled()).toBe(true);
    await preview.getByLabel('Encoding').selectOption('GB18030');
    await submit(page, 'Add to the Library');
    await see(page, 'TXT · GB18030');

    await press(page, 'More for 国标 本');
    await press(page, 'Rename');
    await page.getByRole('textbox').fill('渡口');
    await submit(page, 'Rename');
    await remove(page, '渡口');
    await see(page, 'Drop a book here');
    await page.keyboard.press('Control+z');
    await see(page, 'Undone: removing the book 渡口');
    await page.getByRole('heading', { name: '渡口' }).waitFor();
    await press(page, 'Redo');
    await see(page, 'Deleted for good in 7 days');
    await expectAccessible(page);
    await press(page, 'Delete now');
    await submit(page, 'Delete now');
    await page.getByText('Recently removed').waitFor({ state: 'detached' });
  });

  test('a folder of many books is undone in one step, and a picker finds them by name', async () => {
    const { page } = await open();
    const texts = Array.from({ length: 51 }, (_, at) => [`卷${at + 1}.txt`, `第${at + 1}条船来了，渡口的人都站起来。`]);
    await addBooks(page, [dirname(filesOf(Object.fromEntries(texts))[0])]);
    await page.getByRole('heading', { name: '卷51' }).waitFor();
    await page.keyboard.press('Control+z');
    await see(page, 'Undone: adding 51 books');
    await see(page, 'Drop a book here');
    await press(page, 'Redo');

    await goTo(page, 'Words');
    await press(page, 'Text 卷51');
    await page.keyboard.type('37');
    await button(page, '卷37').waitFor();
    await page.keyboard.press('Enter');
    await button(page, 'Text 卷37').waitFor();
  });

  test('front matter is pointed out, and edited chapters and exclusions reach the export', async () => {
    const { page } = await open();
    await addBooks(page, filesOf({ '渡口.txt': BOOK }));
    await see(page.getByRole('dialog'), BANNER);
    await page.getByLabel('Leave out').check();
    await submit(page, 'Done');

    await press(page, 'Read');
    await see(page.locator('.excluded'), BANNER);
    await press(page, 'Edit');
    await page.getByLabel('Title of chapter 1').fill('开头');
    await press(page, 'Remove the heading 第二章 大雨');
    await see(page, 'Done: removing the heading 第二章 大雨');
    await page.keyboard.press('Control+z');
    await see(page, 'Undone: removing the heading 第二章 大雨');
    await page.getByLabel('Title of chapter 3').waitFor();
    await press(page, 'Remove the heading 第三章 天晴');
    await expectAccessible(page);
    await submit(page, 'Done');

    await press(page, '第二章 大雨');
    const paragraph = page.locator('.paragraph', { hasText: PARAGRAPHS[3] });
    await press(paragraph, 'This paragraph');
    await press(paragraph, 'Start a chapter here');
    await page.getByLabel('Title').fill('不信');
    await submit(page, 'Start a chapter here');
    const titles = page.getByRole('navigation', { name: 'Chapters' }).getByRole('listitem');
    await eventually(() => titles.allInnerTexts()).toEqual(['Opening', '开头', '第二章 大雨', '不信']);

    await press(page, 'Export');
    await page.getByLabel('Vertical').check();
    await page.getByLabel('One file for each chapter').check();
    await choose(page, page.getByText('from a CSV'), filesOf({ '书目.csv': 'file,author\n渡口.txt,无名氏' }));
    await see(page, '书目.csv');
    const files = Object.entries(unzipSync((await downloadOf(page, () => submit(page, 'Export'))).bytes)).sort();
    expect(files.map(([name]) => name.split('/').at(-1))).toEqual([
      '001 开头.vert',
      '002 第二章 大雨.vert',
      '003 不信.vert',
    ]);
    expect(strFromU8(files[0][1])).toContain('author="无名氏"');

    await page.keyboard.press('Escape');
    await addBooks(page, filesOf({ '渡口.txt': `\n${BOOK}` }));
    await see(page.getByRole('dialog'), '1 passage left out');
    await expectAccessible(page);
    await press(page, 'Carry over');
    await eventually(() => page.getByLabel('Leave out').isChecked()).toBe(true);
  });

  test('exports, imports, renames and removes a model', async () => {
    const { page } = await open();
    await press(page, 'More for pku');
    const { name, bytes } = await downloadOf(page, () => press(page, 'Export'));
    expect(name).toBe('pku.jianjin');

    await choose(page, button(page, 'Import a model'), filesOf({ '坏.jianjin': bytes.subarray(0, 1000) }));
    await see(page.getByRole('alert'), '坏.jianjin');
    await choose(page, button(page, 'Import a model'), filesOf({ [name]: bytes }));
    await press(page, 'More for pku 2');
    await press(page, 'Rename');
    await page.getByRole('textbox').fill('pku');
    await press(page.getByRole('dialog'), 'Rename');
    await page.getByRole('dialog').getByRole('alert').waitFor();
    await page.getByRole('textbox').fill('我的 模型');
    await submit(page, 'Rename');
    await remove(page, '我的 模型');
    await eventually(() => page.getByRole('heading', { level: 3 }).allInnerTexts()).toEqual(
      readdirSync('native-models'),
    );
  });
});

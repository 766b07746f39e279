import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { chromiumPath } from '../support/chromium.ts';
import { dropFromDisk } from '../support/drop.ts';
import { PARAGRAPHS, scratchFolder } from '../support/texts.ts';
import { filesOf, useApp } from './app.ts';
import { downloadOf, expectAccessible, goTo, press, see } from './page.ts';

describe.skipIf(!chromiumPath)('Batch', () => {
  const open = useApp();

  test('tags a dropped folder past a bad file, and goes on after a restart', async () => {
    const folder = join(scratchFolder(), '书 架');
    const long = PARAGRAPHS.join('\n').repeat(800);
    filesOf({ '1 &lt;短.txt': PARAGRAPHS[3], '2 空.txt': '', '3 卷/长.txt': long, '封面.png': 'x' }, folder);
    const { page, server, workspace } = await open();
    await goTo(page, 'Batch');
    await dropFromDisk(page, [folder]);
    await page.getByLabel('江水/n').check();
    await expectAccessible(page);
    await press(page, 'Start');
    await see(page, '1 done · 1 failed · 1 skipped · 1 waiting');
    await server.stop('SIGKILL');

    const { page: again } = await open(workspace);
    await press(again.getByRole('alert'), 'Not now');
    await goTo(again, 'Batch');
    await again.getByRole('rowheader', { name: '1 &lt;短.txt' }).waitFor();
    const soFar = unzipSync((await downloadOf(again, () => press(again, 'Download'))).bytes);
    expect(Object.keys(soFar).filter((name) => !name.includes('短'))).toEqual([]);
    await press(again, 'Resume');
    await see(again, '2 done · 1 failed · 1 skipped');
    await see(again.getByRole('row', { name: '2 空.txt' }), 'holds no text');

    const files = unzipSync((await downloadOf(again, () => press(again, 'Download'))).bytes);
    const texts = Object.entries(files)
      .filter(([name]) => name.endsWith('.txt'))
      .sort();
    expect(texts.map(([, bytes]) => strFromU8(bytes).replace(/\/[a-z]+|\s/g, ''))).toEqual([
      PARAGRAPHS[3],
      long.replace(/\s/g, ''),
    ]);
    expect(texts[1][0]).toMatch(/3 卷\/长.tagged.txt$/);
  });
});

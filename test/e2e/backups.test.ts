import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { chromiumPath } from '../support/chromium.ts';
import { jianjin } from '../support/cli.ts';
import { dropFromDisk } from '../support/drop.ts';
import { releasedWorkspace } from '../support/released-workspace.ts';
import { scratchFolder } from '../support/texts.ts';
import { filesOf, useApp } from './app.ts';
import { downloadOf, expectAccessible, goTo, press, see } from './page.ts';

const NAME = '同事的模型'.repeat(8);

describe.skipIf(!chromiumPath)('backups', () => {
  const open = useApp();

  it('are offered for an emptied workspace, saved, and restored by a drop, which also imports a model, whose long name breaks no header', async () => {
    const workspace = releasedWorkspace();
    const model = join(scratchFolder(), `${NAME}（副本）.jianjin`);
    await jianjin(workspace, 'models', 'export', '故事', model);
    truncateSync(join(workspace, 'jianjin.sqlite'), 0);
    const { page } = await open(workspace, 'has been emptied');
    const restore = () => Promise.all([page.waitForEvent('load'), press(page.getByRole('dialog'), 'Restore')]);

    await page.getByRole('button', { name: 'Restore the backup of' }).click();
    await restore();
    await see(page, '渡口 续');

    await goTo(page, 'Batch');
    await dropFromDisk(page, [model]);
    await see(page, `The model ${NAME} is now in the Library`);

    await page.setViewportSize({ width: 760, height: 520 });
    await goTo(page, 'Domains');
    for (const text of await page.locator('main header :is(h1, p)').all()) {
      const { width, apostrophe } = await text.evaluate((element) => {
        const { fontFamily } = getComputedStyle(element);
        const context = Object.assign(new OffscreenCanvas(1, 1).getContext('2d'), { font: `100px ${fontFamily}` });
        return { width: element.clientWidth, apostrophe: context.measureText('’').width };
      });
      expect(width).toBeGreaterThan(250);
      expect(apostrophe).toBeLessThan(50);
    }

    await press(page, 'Backups');
    await see(page, 'Before an upgrade');
    await expectAccessible(page);
    const { name, bytes } = await downloadOf(page, () => press(page, 'Save a backup'));
    await page.evaluate(() => {
      const error = Object.assign(new RangeError('阿苇'), {
        stack: `RangeError: 阿苇\n at ${location.href.split('#')[0]}assets/a.js:1:2`,
      });
      dispatchEvent(new ErrorEvent('error', { error }));
    });
    await press(page, 'Copy the log of bugs');
    await see(page, 'Copied');
    const log = await page.evaluate(() => navigator.clipboard.readText());
    expect(log).toMatch(/^\S+ page, .*\nRangeError\n {4}at assets\/a\.js:1:2\n\n$/);
    await press(page, 'Done');

    expect((await jianjin(workspace, 'models', 'remove', NAME)).status).toBe(0);
    await dropFromDisk(page, filesOf({ [name]: bytes }));
    await restore();
    await goTo(page, 'Library');
    await page.getByRole('heading', { name: NAME }).waitFor();
  });
});

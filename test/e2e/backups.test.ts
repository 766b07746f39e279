import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { chromiumPath } from '../support/chromium.ts';
import { jianjin } from '../support/cli.ts';
import { dropFromDisk } from '../support/drop.ts';
import { releasedWorkspace } from '../support/released-workspace.ts';
import { scratchFolder } from '../support/texts.ts';
import { filesOf, useApp } from './app.ts';
import { button, downloadOf, expectAccessible, goTo, press, see } from './page.ts';

describe.skipIf(!chromiumPath)('backups', () => {
  const open = useApp();

  it('are offered for an emptied workspace, saved, and restored by a drop, which also imports a model', async () => {
    const workspace = releasedWorkspace();
    const model = join(scratchFolder(), '同事的.jianjin');
    await jianjin(workspace, 'models', 'export', '故事', model);
    truncateSync(join(workspace, 'jianjin.sqlite'), 0);
    const { page } = await open(workspace, 'has been emptied');
    const restore = () => Promise.all([page.waitForEvent('load'), press(page.getByRole('dialog'), 'Restore')]);

    await page.getByRole('button', { name: 'Restore the backup of' }).click();
    await restore();
    await see(page, '渡口 续');

    await goTo(page, 'Batch');
    await dropFromDisk(page, [model]);
    await see(page, 'The model 同事的 is now in the Library');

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

    await jianjin(workspace, 'models', 'remove', '同事的');
    await dropFromDisk(page, filesOf({ [name]: bytes }));
    await restore();
    await goTo(page, 'Library');
    await page.getByRole('heading', { name: '同事的' }).waitFor();
    expect(await button(page, 'Restore from a file').count()).toBe(0);
  });
});

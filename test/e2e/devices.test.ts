import { describe, expect, it } from 'vitest';
import { chromiumPath } from '../support/chromium.ts';
import { jianjin } from '../support/cli.ts';
import { useApp } from './app.ts';
import { button, expectAccessible, press, see } from './page.ts';

describe.skipIf(!chromiumPath || process.platform !== 'linux')('the device', () => {
  const open = useApp();

  it('is shown, and chosen for the whole workspace, but a browser gives no libraries', async () => {
    const { page, workspace } = await open();
    await press(page, 'Device: CPU');
    await see(page, 'Training, large model');
    await expectAccessible(page);
    expect(await button(page.getByRole('dialog'), 'Choose a folder').count()).toBe(0);

    await page.getByRole('dialog').getByLabel('Device').selectOption('webgpu');
    await press(page, 'Done');
    await button(page, 'Device: WebGPU').waitFor();
    expect((await jianjin(workspace, 'devices')).stdout).toMatch(/^Setting: webgpu/);
  });
});

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { chromiumPath } from '../support/chromium.ts';
import { dropFromDisk } from '../support/drop.ts';
import { exportedHubModel, QUICK_RECIPE } from '../support/hub-model.ts';
import { FAULTS, HUB_ID } from '../support/hub.ts';
import { CORPUS_PATH } from '../support/tiny-model.ts';
import { addBooks, filesOf, SAMPLE_STORY, useApp } from './app.ts';
import { button, choose, eventually, expectAccessible, goTo, press, see, submit } from './page.ts';

describe.skipIf(!chromiumPath)('encoders', () => {
  const open = useApp();

  test("fetches a model's encoder from a mirror or a folder, and trains on it", async () => {
    const { bert, hub, exported } = await exportedHubModel();
    const { page, workspace } = await open();
    const row = page.getByRole('listitem').filter({ hasText: HUB_ID });
    const offer = button(row, 'Download, 1 MB');
    await choose(page, button(page, 'Import a model'), [exported]);
    await offer.waitFor();

    await goTo(page, 'Reader');
    await press(page, 'Paste a passage');
    expect(await page.getByRole('option', { name: '大 (download it' }).isDisabled()).toBe(true);
    await submit(page, 'Done');
    await goTo(page, 'Library');

    hub.faults['model.safetensors'] = FAULTS.stall;
    await offer.click();
    await page.getByLabel('Mirror').fill(hub.url.replace('http://', ''));
    await press(page.getByRole('dialog'), 'Download');
    await see(page.getByRole('alert'), "not a mirror's address");
    await expectAccessible(page);
    await page.getByLabel('Mirror').fill(hub.url);
    await submit(page, 'Download');
    await see(row, '1 MB of 1 MB');
    await press(row, 'Cancel');
    await offer.waitFor();
    expect(readdirSync(join(workspace, 'encoders'))).toEqual([]);

    hub.faults['model.safetensors'] = FAULTS.alter;
    await page.reload();
    await offer.click();
    expect(await page.getByLabel('Mirror').inputValue()).toBe(hub.url);
    await submit(page, 'Download');
    await see(row.getByRole('alert'), 'so it was not kept');
    await press(row, 'Use a mirror or a folder');
    await choose(page, button(page, 'Choose a folder'), [bert]);
    await submit(page, 'Copy');
    await eventually(() => row.getByRole('button').allInnerTexts()).toEqual(['']);

    await goTo(page, 'Evaluate');
    await press(page, 'Train from a corpus');
    await page.getByLabel('Name of the new model').fill('我的');
    await dropFromDisk(page, [CORPUS_PATH]);
    await choose(page, button(page.getByRole('group', { name: 'Held-out' }), 'Choose a file'), [CORPUS_PATH]);
    await page.getByLabel('Pretrained encoder').selectOption({ label: HUB_ID });
    await page.getByText('Advanced').click();
    const recipe = filesOf({ '配方.json': JSON.stringify(QUICK_RECIPE) });
    await choose(page, button(page.getByRole('group', { name: 'Recipe' }), 'Choose a file'), recipe);
    await see(page, '配方.json');
    await submit(page, 'Start training');
    await see(page, 'Ready, and among your models');

    await goTo(page, 'Library');
    await press(page, 'More for 我的');
    await press(page, 'Remove its encoder');
    await see(page, "you can't use 大, 我的");
    await submit(page, 'Remove');
    await eventually(() => offer.count()).toBe(2);
  });

  test('a model on an encoder is opened ahead of time only in the Reader', async () => {
    const { bert, exported } = await exportedHubModel();
    const { page } = await open();
    await choose(page, button(page, 'Import a model'), [exported]);
    await press(page, 'Download, 1 MB');
    await choose(page, button(page, 'Choose a folder'), [bert]);
    await submit(page, 'Copy');
    await addBooks(page, [SAMPLE_STORY]);
    await goTo(page, 'Reader');
    await page.getByRole('combobox', { name: 'Model' }).selectOption('大');
    await goTo(page, 'Library');

    let openings = 0;
    page.on('websocket', (socket) =>
      socket.on('framesent', ({ payload }) => (openings += +payload.includes('openModel'))),
    );
    await page.reload();
    await goTo(page, 'Batch');
    expect(openings).toBe(0);
    await goTo(page, 'Reader');
    await eventually(async () => openings).toBe(1);
  });
});

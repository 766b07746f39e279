import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { launchDesktop } from '../support/electron/launch.ts';
import { scratchFolder } from '../support/texts.ts';

it('takes a folder of libraries by its handle, and only one that holds some', async () => {
  const { host, api, dialog } = await launchDesktop(scratchFolder());
  const folder = join(scratchFolder(), '显卡 库');
  const tensorFlow = join(folder, 'node_modules/@tensorflow/tfjs-node-gpu');
  mkdirSync(tensorFlow, { recursive: true });
  dialog.showOpenDialog.mockResolvedValue({ filePaths: [folder] });
  const [{ handle }] = await host.chooseSources({ kind: 'folder' });

  await expect(api().chooseLibraries({ folder })).rejects.toMatchObject({ code: 'handleUnknown' });
  await expect(api().chooseLibraries({ folder: handle })).rejects.toMatchObject({ code: 'noLibrariesThere' });
  await expect(api().chooseDevice({ device: 'tensorflow' })).rejects.toMatchObject({ code: 'deviceNotSetUp' });
  writeFileSync(join(tensorFlow, 'package.json'), '{}');
  await api().chooseLibraries({ folder: handle });
  await api().chooseDevice({ device: 'tensorflow' });
  expect((await api().overview()).devices).toMatchObject({ choice: 'tensorflow', libraries: { name: '显卡 库' } });
});

it("ends a self-check's process that hangs", async () => {
  vi.resetModules();
  const { app, utilityProcess } = await import('../support/electron/index.ts');
  const { inUtilityProcess } = await import('../../main/desktop/subprocess.ts');
  const script = join(scratchFolder(), 'driver.mjs');
  writeFileSync(script, 'setInterval(() => {}, 1000);');
  app.ready = true;
  await inUtilityProcess(script, '', 200);
  expect(await Promise.all(utilityProcess.all.map(({ exited }) => exited))).toEqual([null]);
});

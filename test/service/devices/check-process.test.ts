import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { inChildProcess } from '../../../main/service/devices/subprocess.ts';
import { gpus, inSoftware } from '../../support/gpus.ts';
import { scratchFolder } from '../../support/texts.ts';

async function verdictOn(gpu) {
  const path = join(scratchFolder(), 'verdict.json');
  const request = { gpu, work: { kind: 'tagging', size: 'compact' }, libraries: scratchFolder(), path };
  await inChildProcess(resolve('dist/main/service/devices/check-process.js'), JSON.stringify(request), 110_000);
  return JSON.parse(readFileSync(path, 'utf8'));
}

test.runIf(inSoftware && gpus.includes('webgpu'))('a software adapter is found right, and is turned down', async () => {
  expect((await verdictOn('webgpu')).is).toMatch(/^(slower|software)$/);
});

test("a device that can't start is turned down with the cause", async () => {
  expect(await verdictOn('cuda')).toEqual({ is: 'failed', cause: expect.stringMatching(/cuda|providers/i) });
});

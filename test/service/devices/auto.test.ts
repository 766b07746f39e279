import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { deviceFor } from '../../../main/engine/runtime/devices.ts';
import { AutoDevice } from '../../../main/service/devices/auto.ts';
import { writeVerdict } from '../../../main/service/devices/records.ts';
import { inChildProcess } from '../../../main/service/devices/subprocess.ts';
import { openWorkspace } from '../../../main/store/workspace.ts';
import { scratchFolder } from '../../support/texts.ts';

vi.mock('../../../main/engine/runtime/presence.ts', () => ({ candidateGpus: () => ['webgpu', 'directml'] }));

const TAGGING = { kind: 'tagging', size: 'compact' };
const TRAINING = { kind: 'training', size: 'compact' };
const FASTER = { is: 'faster', speed: 3 };

/** A start of Jianjin. `check` plays the self-check's process. */
function start(folder, check) {
  const [notices, checked] = [[], []];
  const auto = new AutoDevice(
    openWorkspace(folder),
    (notice) => notices.push(notice),
    async (_, argument) => {
      const request = JSON.parse(argument);
      checked.push(request.gpu);
      const verdict = await check(request);
      if (verdict) writeVerdict(request.path, verdict);
    },
  );
  return { auto, notices, checked };
}

test('takes the first GPU that passes, for that kind of work alone, and remembers it', async () => {
  const folder = scratchFolder();
  const check = ({ work }) => (work.kind === 'training' ? FASTER : { is: 'slower' });
  const { auto, checked } = start(folder, check);
  const works = [TRAINING, TRAINING, TAGGING];
  expect(await Promise.all(works.map((work) => auto.choose(work)))).toEqual(['webgpu', 'webgpu', 'cpu']);
  expect(checked).toEqual(['webgpu', 'webgpu', 'directml']);

  const next = start(folder, check);
  expect([await next.auto.choose(TRAINING), await next.auto.choose(TAGGING)]).toEqual(['webgpu', 'cpu']);
  expect([next.checked, next.notices]).toEqual([[], []]);
  next.auto.forget();
  await next.auto.choose(TRAINING);
  expect(next.checked).toEqual(['webgpu']);
});

test.each([
  [{ is: 'wrong' }, /wrong results/, /有误/],
  [{ is: 'slower' }, /slower/, /慢/],
  [{ is: 'software' }, /imitates/, /模拟/],
  [{ is: 'failed', cause: 'no adapter' }, /no adapter/, /no adapter/],
])('uses the CPU, and says why, after %o', async (verdict, en, zh) => {
  const { auto, notices } = start(scratchFolder(), () => verdict);
  expect(await auto.choose(TAGGING)).toBe('cpu');
  expect(notices.at(-1)).toEqual({ en: expect.stringMatching(en), zh: expect.stringMatching(zh) });
});

test.each([
  ['crashes', "process.kill(process.pid, 'SIGKILL')"],
  ['hangs', "process.on('SIGTERM', () => {}); Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)"],
])('outlives a check that %s, and does not repeat it', async (_, code) => {
  const folder = scratchFolder();
  const script = join(folder, 'driver.js');
  writeFileSync(script, code);
  const { auto, notices } = start(folder, () => inChildProcess(script, '', 300));
  expect(await auto.choose(TAGGING)).toBe('cpu');
  expect(notices.at(-1).en).toMatch(/did not finish/);
  expect(await start(folder, () => FASTER).auto.choose(TAGGING)).toBe('cpu');
});

test('gives a GPU that failed no more work, until the next start', async () => {
  const folder = scratchFolder();
  const { auto, notices } = start(folder, () => FASTER);
  await auto.choose(TRAINING);
  auto.giveUp('webgpu', 'device lost');
  expect([await auto.choose(TRAINING), await auto.choose(TAGGING)]).toEqual(['cpu', 'cpu']);
  expect(notices.at(-1).en).toMatch(/device lost.*CPU has taken over/);
  expect(await start(folder, () => FASTER).auto.choose(TRAINING)).toBe('webgpu');
});

test("checks nothing for a short text, or where it can't remember the verdict", async () => {
  const short = start(scratchFolder(), () => FASTER);
  expect(await deviceFor(TAGGING, { device: short.auto, characters: 5000 })).toBe('cpu');
  const file = join(scratchFolder(), 'file');
  writeFileSync(file, '');
  const unwritable = start(file, () => FASTER);
  expect(await unwritable.auto.choose(TAGGING)).toBe('cpu');
  expect([short.checked, unwritable.checked]).toEqual([[], []]);
  expect(await deviceFor(TAGGING, { device: short.auto, characters: 1e6 })).toBe('webgpu');
});

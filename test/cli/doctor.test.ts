import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder } from '../support/texts.ts';

function doctor(workspace: string) {
  return spawnSync(process.execPath, ['dist/main/cli/index.js', 'doctor', '--workspace', workspace], {
    encoding: 'utf8',
  });
}

it('reports versions, devices, packs and the workspace, which it leaves uncreated', () => {
  const workspace = join(scratchFolder(), '新');
  const { status, stdout } = doctor(workspace);
  for (const line of [
    /^SQLite +ok +3\./m,
    /^ONNX Runtime +ok +1\./m,
    /^Devices +ok +cpu/m,
    /^Model pku +ok +今.*。_\w/m,
  ]) {
    expect(stdout).toMatch(line);
  }
  expect(stdout).toContain(`${workspace} (not created yet`);
  expect([status, existsSync(workspace)]).toEqual([0, false]);
});

it('names each damaged part, and still tries the rest', () => {
  const workspace = scratchFolder();
  cpSync('native-models/pku', join(workspace, 'models', '坏'), { recursive: true });
  truncateSync(join(workspace, 'models', '坏', 'weights.safetensors'), 100);
  writeFileSync(join(workspace, 'jianjin.sqlite'), 'This is no database. '.repeat(100));
  const { status, stdout, stderr } = doctor(workspace);
  expect(stdout).toMatch(/^Model 坏 +FAILED .*weights\.safetensors/m);
  expect(stdout).toMatch(/^Model pku +ok/m);
  expect([status, stderr]).toEqual([1, 'jianjin: Not working: Workspace, Model 坏. The report above says why.\n']);
});

import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { jianjin } from '../support/cli.ts';
import { scratchFolder } from '../support/texts.ts';

afterEach(() => vi.unstubAllEnvs());

async function segment(workspace, ...options) {
  const folder = scratchFolder();
  const [input, out] = [join(folder, 'in.txt'), join(folder, 'out.txt')];
  writeFileSync(input, '我们在学校学习。');
  const { status, stderr } = await jianjin(workspace, 'segment', input, '--out', out, ...options);
  if (status !== 0) return { status, stderr };
  const { device, precision } = JSON.parse(readFileSync(`${out}.provenance.json`, 'utf8'));
  return { device, precision, stderr, text: readFileSync(out, 'utf8') };
}

test('an export records its device and precision, and a sentence sets off no check', async () => {
  const workspace = scratchFolder();
  const { text, ...byDefault } = await segment(workspace);
  expect(byDefault).toEqual({ device: 'cpu', precision: 'int8', stderr: '' });
  expect(existsSync(join(workspace, 'devices'))).toBe(false);
  expect(await segment(workspace, '--precision', 'float32')).toMatchObject({
    device: 'cpu',
    precision: 'float32',
    text,
  });
});

test.runIf(process.platform === 'linux').each([
  [['--device', 'coreml'], /coreml does not exist for this system/],
  [['--device', 'cuda'], /jianjin devices setup cuda/],
  [['--device', 'webgpu', '--precision', 'int8'], /Only the CPU computes in int8/],
  [['--device', 'webgpu'], /webgpu can't be used/],
])('%j is refused with its reason', async (options, message) => {
  vi.stubEnv('VK_ICD_FILENAMES', join(scratchFolder(), 'no-driver.json'));
  expect(await segment(scratchFolder(), ...options)).toEqual({ status: 1, stderr: expect.stringMatching(message) });
});

test.runIf(process.platform === 'linux')(
  'setup has npm install the CUDA provider in a folder, which is then used',
  async () => {
    const [workspace, folder, programs] = [scratchFolder(), scratchFolder(), scratchFolder()];
    const npm = (script) => writeFileSync(join(programs, 'npm'), `#!/bin/sh\n${script}`, { mode: 0o755 });
    vi.stubEnv('PATH', programs + delimiter + process.env.PATH);
    const setup = () => jianjin(workspace, 'devices', 'setup', 'cuda', '--folder', folder);
    // It installs the version that is asked for, with an empty file for the provider unless that is asked for too.
    const install = `for last; do :; done; mkdir -p node_modules/\${last%@*}; cd node_modules/\${last%@*}
    echo "{\\"version\\": \\"\${last#*@}\\"}" > package.json; mkdir -p bin/napi-v6/linux/x64
    printf "$ONNXRUNTIME_NODE_INSTALL" > bin/napi-v6/linux/x64/libonnxruntime_providers_cuda.so`;

    for (const failing of ['exit 1', `unset ONNXRUNTIME_NODE_INSTALL; ${install}`]) {
      npm(failing);
      expect(await setup()).toMatchObject({ status: 1, stderr: expect.stringMatching(/could not install/) });
    }
    npm(install);
    expect((await setup()).status).toBe(0);
    expect((await jianjin(workspace, 'devices', 'use', 'cuda')).stdout).toMatch(/^Training +cuda/m);

    rmSync(join(folder, 'node_modules/onnxruntime-node/package.json'));
    expect((await jianjin(workspace, 'devices', 'use', 'cuda')).stderr).toMatch(/cuda is not set up/);
  },
);

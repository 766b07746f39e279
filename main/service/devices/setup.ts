// Installs a device's libraries with npm. Nothing else in Jianjin downloads them.
import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join, resolve } from 'node:path';
import { deviceProblems } from '../../engine/errors/devices.ts';
import { findTensorFlow, holdsCuda, PACKAGES } from '../../engine/runtime/libraries.ts';
import type { Workspace } from '../../store/workspace.ts';
import { changeDeviceSettings, forgetVerdicts, librariesOf } from './records.ts';

type Installable = keyof typeof PACKAGES;

const SYSTEMS = { cuda: ['linux x64'], tensorflow: ['linux x64', 'win32 x64'] };
/** Each must be of the same version as this package of Jianjin's own. */
const COUNTERPARTS = { cuda: 'onnxruntime-node', tensorflow: '@tensorflow/tfjs-core' };

/** npm reports on standard error. */
export function setUp(workspace: Workspace, gpu: Installable, given?: string): void {
  if (!SYSTEMS[gpu].includes(`${process.platform} ${process.arch}`)) throw deviceProblems.deviceNotForSystem(gpu);
  const folder = resolve(given ?? librariesOf(workspace));
  const manifest = join(folder, 'package.json');
  const allowScripts = Object.fromEntries(Object.values(PACKAGES).map((name) => [name, true]));
  workspace.explained(() => {
    mkdirSync(folder, { recursive: true });
    if (!existsSync(manifest)) writeFileSync(manifest, JSON.stringify({ private: true, allowScripts }));
  });

  const { version } = createRequire(import.meta.url)(`${COUNTERPARTS[gpu]}/package.json`);
  const { status } = spawnSync(
    'npm',
    ['install', '--save-exact', '--no-audit', '--no-fund', `${PACKAGES[gpu]}@${version}`],
    {
      cwd: folder,
      // With this, onnxruntime-node's install script fetches the provider, whatever npm's settings say.
      env: { ...process.env, ...(gpu === 'cuda' && { ONNXRUNTIME_NODE_INSTALL: 'cuda12' }) },
      stdio: ['ignore', process.stderr, process.stderr],
      shell: process.platform === 'win32',
    },
  );
  if (status !== 0 || (gpu === 'cuda' && !holdsCuda(folder))) throw deviceProblems.setUpFailed(gpu);
  if (process.platform === 'win32') {
    // Its installer leaves the library where the binding doesn't look.
    const root = join(folder, 'node_modules', PACKAGES.tensorflow);
    copyFileSync(join(root, 'deps/lib/tensorflow.dll'), join(root, 'lib/napi-v8/tensorflow.dll'));
  }
  if (given) useLibraries(workspace, folder);
  else forgetVerdicts(workspace);
}

/** Without a folder, the workspace's own is used again. */
export function useLibraries(workspace: Workspace, folder?: string): void {
  if (folder && !holdsCuda(folder) && !findTensorFlow(folder)?.startsWith(folder))
    throw deviceProblems.noLibrariesThere(basename(folder));
  changeDeviceSettings(workspace, { libraries: folder });
  forgetVerdicts(workspace);
}

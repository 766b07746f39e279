// Runs when Jianjin is installed as a package, before onnxruntime-node's own install script.
// On Linux x64 that script downloads CUDA libraries from outside the npm registry, and fails the install if it can't.
// A package can't pass it the setting that skips this, but it also stops when the files exist. Empty ones will do.
// They don't stand in the way of `jianjin devices setup cuda`, which installs a copy of the package of its own.
import { existsSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const require = createRequire(import.meta.url);
const runtime = require.resolve
  .paths('onnxruntime-node')
  .map((folder) => join(folder, 'onnxruntime-node'))
  .find(existsSync);

// In a checkout the package may not be there yet, and .npmrc holds the setting.
if (runtime) {
  const platform = `${process.platform}/${process.arch}`;
  const { manifests } = require(join(runtime, 'script/install-metadata.js'));
  for (const file of Object.keys(manifests[`${platform}:cuda12`] ?? {})) {
    writeFileSync(join(runtime, 'bin/napi-v6', platform, file), '', { flag: 'a' });
  }
}

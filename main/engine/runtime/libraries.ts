// The two devices whose libraries are too large to ship. Setting one up installs an npm package in a folder.
import { existsSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import util from 'node:util';

const require = createRequire(import.meta.url);

export const PACKAGES = { cuda: 'onnxruntime-node', tensorflow: '@tensorflow/tfjs-node-gpu' };

const packageIn = (folder: string, name: string): string => join(folder, 'node_modules', name);
const binariesOf = (runtime: string): string => join(runtime, 'bin', 'napi-v6', process.platform, process.arch);
const sizeOf = (path: string): number => (existsSync(path) ? statSync(path).size : 0);

/** The folder's, or else one that is installed beside Jianjin. */
export function findTensorFlow(folder?: string): string | undefined {
  const parents = [...(folder ? [packageIn(folder, '')] : []), ...(require.resolve.paths(PACKAGES.tensorflow) ?? [])];
  return parents.map((parent) => join(parent, PACKAGES.tensorflow)).find((path) => sizeOf(join(path, 'package.json')));
}

/** Registers the `tensorflow` backend with TensorFlow.js. */
export function loadTensorFlow(folder?: string): void {
  const path = findTensorFlow(folder);
  if (!path) throw new Error('it is not set up');
  // The package calls these, which Node.js 23 removed.
  Object.assign(util, {
    isNullOrUndefined: (value: unknown) => value === null || value === undefined,
    isArray: Array.isArray,
  });
  require(path);
}

/** Whether the folder holds this version of ONNX Runtime with its CUDA provider. */
export function holdsCuda(folder: string): boolean {
  const runtime = packageIn(folder, PACKAGES.cuda);
  if (!sizeOf(join(binariesOf(runtime), 'libonnxruntime_providers_cuda.so'))) return false;
  try {
    return require(join(runtime, 'package.json')).version === require(`${PACKAGES.cuda}/package.json`).version;
  } catch {
    return false; // The folder was copied or installed only in part.
  }
}

/**
 * ONNX Runtime looks for the CUDA provider beside its own library, and a process keeps the first library of a name
 * that it loads. So this must come before any model runs, on any thread.
 */
export function preferCudaRuntime(folder: string): void {
  try {
    if (holdsCuda(folder)) require(join(binariesOf(packageIn(folder, PACKAGES.cuda)), 'onnxruntime_binding.node'));
  } catch {
    // A damaged folder must not stop the other devices. CUDA itself will fail, and say so.
  }
}

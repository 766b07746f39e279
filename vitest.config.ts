import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig, type TestUserConfig } from 'vitest/config';

// Tests talk only to their own servers.
for (const name of Object.keys(process.env)) if (/_proxy$/i.test(name)) Reflect.deleteProperty(process.env, name);

export const eachFile: TestUserConfig = {
  // Importing the real module under Node starts a download.
  alias: { electron: fileURLToPath(new URL('test/support/electron/index.ts', import.meta.url)) },
  env: { ORT_DISABLE_TELEMETRY: '1', JIANJIN_SKIP_GPU_CHECKS: '1' },
  testTimeout: 120_000,
  hookTimeout: 120_000,
};
export const wholeRun: TestUserConfig = {
  globalSetup: 'test/support/shared-folder.ts',
  // By default one core is left free, which on a machine with two is half of it.
  maxWorkers: Math.max(2, availableParallelism() - 1),
};

/** A file that changes modules, globals or the environment, itself or through these supports, needs its own process. */
const MEDDLES = /\bvi\.|\/support\/(tiny-jieba|gpus|electron)\b/;
const files = readdirSync('test', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.test.ts'))
  .map((file) => `test/${file.replaceAll('\\', '/')}`);

/** Loading the libraries takes longer than most files' tests, so the other files share their processes. */
const project = (name: string, isolate: boolean) => ({
  test: {
    ...eachFile,
    name,
    isolate,
    include: files.filter((file) => MEDDLES.test(readFileSync(file, 'utf8')) === isolate),
  },
});

export default defineConfig({
  test: { ...wholeRun, projects: [project('apart', true), project('together', false)] },
});

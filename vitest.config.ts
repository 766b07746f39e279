import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

// Tests talk only to their own servers.
for (const name of Object.keys(process.env)) if (/_proxy$/i.test(name)) Reflect.deleteProperty(process.env, name);

export default defineConfig({
  test: {
    // Importing the real module under Node starts a download.
    alias: { electron: fileURLToPath(new URL('test/support/electron/index.ts', import.meta.url)) },
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/shared-folder.ts',
    env: { ORT_DISABLE_TELEMETRY: '1', JIANJIN_SKIP_GPU_CHECKS: '1' },
    // By default one core is left free, which on a machine with two is half of it.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});

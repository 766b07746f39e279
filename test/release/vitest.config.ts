// Checks of what is shipped. They pack and install for minutes, so they are not part of npm test.
import { defineConfig } from 'vitest/config';
import { eachFile, wholeRun } from '../../vitest.config.ts';

const LIMIT_MS = 10 * 60_000;

export default defineConfig({
  test: {
    ...eachFile,
    ...wholeRun,
    include: ['test/release/*.check.ts'],
    testTimeout: LIMIT_MS,
    hookTimeout: LIMIT_MS,
  },
});

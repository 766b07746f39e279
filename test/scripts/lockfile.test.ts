import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

// better-sqlite3 13 comes prebuilt and says so with this field, which npm drops whenever it rewrites the lockfile.
// Without it, npm ci runs node-gyp, and fails on a machine that has no Python and no build tools.
it('keeps npm ci from building better-sqlite3', () => {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const advice = 'Put "gypfile": false back under "node_modules/better-sqlite3" in package-lock.json';
  expect(packages['node_modules/better-sqlite3'].gypfile, advice).toBe(false);
});

// Vitest's global set-up: a folder for what several test files need and only one should make. Each run starts it empty.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';

export default function setUp(project: TestProject) {
  const folder = mkdtempSync(join(tmpdir(), 'jianjin-'));
  const remove = () => rmSync(folder, { recursive: true, maxRetries: 10 });
  project.provide('sharedFolder', folder);
  project.onTestsRerun(() => {
    remove();
    mkdirSync(folder);
  });
  return remove;
}

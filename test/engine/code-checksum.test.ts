import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/texts.ts';

test('a kept result is keyed on the code that decides it, wherever the app lies', () => {
  const folder = scratchFolder();
  for (const name of ['package.json', 'dist/main']) cpSync(name, join(folder, name), { recursive: true });
  const script = `import { codeChecksum } from './dist/main/engine/code-checksum.js';
    console.log(JSON.stringify(Object.entries(codeChecksum).map(([name, of]) => [name, of()])))`;
  const checksums = (cwd) =>
    Object.fromEntries(JSON.parse(execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd })));
  let last = checksums('.');
  const changedBy = (file) => {
    appendFileSync(join(folder, 'dist/main', file), '\n');
    const [before, after] = [last, (last = checksums(folder))];
    return Object.keys(after).filter((name) => before[name] !== after[name]);
  };
  expect(changedBy('engine/experiments/chart.js')).toEqual([]);
  expect(changedBy('engine/training/loop.js')).toEqual(['stage']);
  expect(changedBy('engine/tagging/tagger.js')).toEqual(['tagging', 'stage']);
});

// Kills an adaption at random moments, resuming it each time, and checks that it ends as an unbroken one does.
//
//   npm run build:main && node test/bench/kills.mjs BOOK.txt [ADAPT OPTIONS...]
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { selectIterations, selectSelections, selectWords } from '../../dist/main/store/runs-iterations.js';
import { selectRunNamed } from '../../dist/main/store/runs.js';
import { openWorkspace } from '../../dist/main/store/workspace.js';
import { BIN, useScratch } from './commands.mjs';

const KILLS = 20;
/** A kill comes within this share of an unbroken run's time. */
const LATEST = 0.4;

if (process.argv.length < 3) {
  console.error('Usage: kills.mjs BOOK.txt [ADAPT OPTIONS...]');
  process.exit(2);
}
const scratch = useScratch();

/** Returns whether it finished before the kill. */
function adapt(folder, timeout) {
  const args = [
    BIN,
    '--workspace',
    join(scratch, folder),
    'adapt',
    ...process.argv.slice(2),
    '--name',
    'book',
    '--resume',
  ];
  const { status, signal, stderr } = spawnSync(process.execPath, args, {
    timeout,
    killSignal: 'SIGKILL',
    encoding: 'utf8',
  });
  assert(status === 0 || signal === 'SIGKILL', stderr);
  return status === 0;
}

/** The manifest holds the checksums of the weights and of the learned words. */
function outcome(folder) {
  const workspace = openWorkspace(join(scratch, folder));
  const { id } = selectRunNamed(workspace.reader, 'book');
  const iterations = selectIterations(workspace.reader, id);
  const selections = iterations.map(({ number }) => selectSelections(workspace.reader, id, number));
  const words = selectWords(workspace.reader, id);
  workspace.close();
  return {
    iterations,
    selections,
    words,
    manifest: readFileSync(join(workspace.folder, 'models/book/manifest.json'), 'utf8'),
  };
}

const started = performance.now();
adapt('unbroken');
const duration = performance.now() - started;

for (let [kills, run] = [0, 1]; kills < KILLS; run++) {
  const delay = () => (kills < KILLS ? Math.ceil(Math.random() * LATEST * duration) : undefined);
  while (!adapt(`run ${run}`, delay())) kills++;
  assert.deepEqual(outcome(`run ${run}`), outcome('unbroken'));
  console.log(`Run ${run} equals the unbroken one; ${kills} kills so far.`);
}

// Every rename and removal goes through here, for the sake of Windows.
import { lstatSync, readdirSync, renameSync, rmdirSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

/** How Windows refuses while antivirus software or an indexer has a file open. */
const HELD = /^(EPERM|EACCES|EBUSY|ENOTEMPTY)$/;
/** Some renames hold the database's lock, for which others wait 30 s. */
const PATIENCE_MS = 20_000;
const REST_MS = 100;

export function move(from: string, to: string): void {
  patiently(() => renameSync(from, to));
}

/** Removes a file or a folder, if it is there. Not by `rmSync`, which some Nodes on Windows fail at a Chinese name. */
export function remove(path: string): void {
  patiently(() => removeNow(path));
}

function removeNow(path: string): void {
  try {
    if (!lstatSync(path).isDirectory()) return unlinkSync(path);
    for (const name of readdirSync(path)) removeNow(join(path, name));
    rmdirSync(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  }
}

function patiently(attempt: () => void): void {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return attempt();
    } catch (error) {
      const { code = '' } = error as NodeJS.ErrnoException;
      if (process.platform !== 'win32' || !HELD.test(code) || Date.now() > deadline) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, REST_MS);
    }
  }
}

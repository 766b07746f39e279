import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { remove } from '../engine/disk.ts';
import { type Database, openDatabase } from './database.ts';
import type { Workspace } from './workspace.ts';

const pathOf = (workspace: Workspace, name: string): string => join(workspace.folder, 'locks', name);

/** As `tryLock`, for the workspace's lock of this name. */
export function tryLockIn(workspace: Workspace, name: string): (() => void) | undefined {
  const path = pathOf(workspace, name);
  return workspace.explained(() => {
    mkdirSync(dirname(path), { recursive: true });
    return tryLock(path);
  });
}

/** For a lock that nobody will ask for again. */
export function removeLock(workspace: Workspace, name: string): void {
  workspace.explained(() => remove(pathOf(workspace, name)));
}

/**
 * Takes a lock that holds across threads and processes, and returns its release, or nothing if another has it. It
 * is SQLite's lock on an empty database, so the system frees it when its holder is killed.
 */
export function tryLock(path: string): (() => void) | undefined {
  const db: Database = openDatabase(path, []);
  try {
    db.pragma('busy_timeout = 0');
    db.exec('BEGIN IMMEDIATE');
    return () => db.close();
  } catch (error) {
    db.close();
    if ((error as { code?: string }).code === 'SQLITE_BUSY') return undefined;
    throw error;
  }
}

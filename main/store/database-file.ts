// A workspace's database as a file: made whole or not at all, backed up before a migration, and missed if it is gone.
import { existsSync, mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { move, remove } from '../engine/disk.ts';
import type { Problem } from '../engine/errors/problem.ts';
import { type Damage, workspaceProblems } from '../engine/errors/workspace.ts';
import { backupsFolder, keepBackup, listBackups, trimBackups } from './backups/automatic.ts';
import { DATABASE_FILE, type Database, openDatabase, tablesOf, versionOf, withConnection } from './database.ts';
import { MIGRATIONS } from './migrations/index.ts';

/** With SQLite's own beside it. */
export const DATABASE_FILES = ['', '-wal', '-shm', '-journal'].map((suffix) => DATABASE_FILE + suffix);
const LOG_FILE = DATABASE_FILES[1];

export function damageProblem(folder: string, damage: Damage): Problem {
  const [newest] = listBackups(folder);
  return workspaceProblems.workspaceDamaged(folder, damage, newest && join(backupsFolder(folder), newest.name));
}

/** False if there never was one. One that has gone or been emptied is a Problem. */
export function hasDatabase(folder: string): boolean {
  const path = join(folder, DATABASE_FILE);
  // Asked first, since another process may be making the database now.
  const hadOne = existsSync(join(folder, LOG_FILE)) || listBackups(folder).length > 0;
  if (existsSync(path)) {
    if (statSync(path).size === 0) throw damageProblem(folder, 'empty');
    return true;
  }
  if (hadOne) throw damageProblem(folder, 'missing');
  return false;
}

/** Nothing, if the workspace has never had a database. */
export function storedVersion(folder: string): number | undefined {
  if (!hasDatabase(folder)) return undefined;
  const version = withConnection(join(folder, DATABASE_FILE), versionOf);
  if (version === 0) throw damageProblem(folder, 'empty');
  return version;
}

export function openStored(folder: string): Database {
  const path = join(folder, DATABASE_FILE);
  if ((storedVersion(folder) ?? 0) < MIGRATIONS.length) alone(folder, () => bringUpToDate(folder));
  const db = openDatabase(path);
  try {
    // A whole check takes as long as the library is large, so this reads only the start of each table.
    for (const table of tablesOf(db)) db.prepare(`SELECT 1 FROM "${table}" NOT INDEXED LIMIT 1`).get();
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

function bringUpToDate(folder: string): void {
  const [path, version] = [join(folder, DATABASE_FILE), storedVersion(folder)];
  if (version === undefined) {
    const partial = `${path}.partial`;
    for (const suffix of ['', '-wal']) remove(partial + suffix);
    openDatabase(partial).close();
    move(partial, path);
  } else if (version < MIGRATIONS.length) {
    keepBackup(folder, 'migration');
    openDatabase(path).close();
    trimBackups(folder);
  }
}

/** Waits until no other thread or process is making, migrating or replacing the database. */
export function alone<T>(folder: string, action: () => T): T {
  mkdirSync(join(folder, 'locks'), { recursive: true });
  return withConnection(join(folder, 'locks', 'database'), (lock) => lock.transaction(action).exclusive());
}

/** When it was last written to, in milliseconds since 1970, or 0. */
export function lastChange(folder: string): number {
  const files = [DATABASE_FILE, LOG_FILE].map((file) => join(folder, file)).filter(existsSync);
  const stats = files.map((file) => statSync(file, { throwIfNoEntry: false }));
  return Math.max(0, ...stats.map((each) => (each?.size ? Math.floor(each.mtimeMs) : 0)));
}

/** Every connection holds a shared lock on the file, so this one is had only if there is no other. */
export function checkUnused(folder: string): void {
  withConnection(join(folder, DATABASE_FILE), (db) => {
    try {
      db.exec('PRAGMA busy_timeout = 1000; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT');
    } catch (error) {
      if (/^SQLITE_BUSY/.test((error as { code?: string }).code ?? '')) throw workspaceProblems.workspaceInUse(folder);
    }
  });
}

/** Stamps outlast what they are of. */
export function holdsRows(db: Database): boolean {
  return tablesOf(db).some((table) => table !== 'stamps' && db.prepare(`SELECT 1 FROM "${table}" LIMIT 1`).get());
}

import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type BetterSqlite3 from 'better-sqlite3';
import { workspaceProblems } from '../engine/errors/workspace.ts';
import { MIGRATIONS } from './migrations/index.ts';
import { enableShrinking } from './space.ts';

export type Database = BetterSqlite3.Database;

export const DATABASE_FILE = 'jianjin.sqlite';

/** The app and the command line share a workspace, so a writer waits its turn. */
const BUSY_TIMEOUT_MS = 30_000;

/** Version 13 needs no rebuild for Electron, but crashes below Node-API 10, which Node 20 lacks. */
const DRIVER = Number(process.versions.napi) >= 10 ? 'better-sqlite3' : 'better-sqlite3-node20';

/** Opens a database, creating it if need be, and brings its schema up to date. */
export function openDatabase(path: string, migrations: readonly string[] = MIGRATIONS): Database {
  const db = connect(path);
  try {
    if (versionOf(db) > migrations.length) throw workspaceProblems.workspaceNewer(dirname(path));
    const isBehind = versionOf(db) < migrations.length;
    if (isBehind && versionOf(db) === 0) db.pragma('auto_vacuum = INCREMENTAL');
    useWriteAheadLog(db);
    // The history must hear of the rows that a REPLACE deletes, and deleted text must not linger in a page.
    db.exec('PRAGMA foreign_keys = ON; PRAGMA recursive_triggers = ON; PRAGMA secure_delete = FAST');
    while (versionOf(db) < migrations.length) migrateOnce(db, migrations);
    if (isBehind) enableShrinking(db);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** The driver for Node 20 is compiled at installation, and npm leaves it out without a word where that fails. */
function connect(path: string): Database {
  try {
    const Driver = createRequire(import.meta.url)(DRIVER) as typeof BetterSqlite3;
    return new Driver(path, { timeout: BUSY_TIMEOUT_MS });
  } catch (error) {
    const { code } = error as { code?: string };
    throw code === 'MODULE_NOT_FOUND' || code === 'ERR_DLOPEN_FAILED' ? workspaceProblems.driverMissing() : error;
  }
}

/** Opens a database as it is, for the length of `action`. */
export function withConnection<T>(path: string, action: (db: Database) => T): T {
  const db = connect(path);
  try {
    return action(db);
  } finally {
    db.close();
  }
}

export function versionOf(db: Database): number {
  return db.pragma('user_version', { simple: true }) as number;
}

export function tablesOf(db: Database): string[] {
  const query = `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'`;
  return db.prepare<[], string>(query).pluck().all();
}

/** Reads every page. A `quick` check doesn't compare each index with its table. */
export function checkIntegrity(db: Database, depth: 'integrity' | 'quick' = 'integrity'): void {
  const verdict = db.pragma(`${depth}_check(1)`, { simple: true }) as string;
  if (verdict !== 'ok') throw Object.assign(new Error(verdict), { code: 'SQLITE_CORRUPT' });
}

/** In SQLite's words, or already in the user's. */
export function isDamage(error: unknown): boolean {
  return /^(SQLITE_(NOTADB|CORRUPT)|workspaceDamaged)/.test((Object(error) as { code?: string }).code ?? '');
}

/** SQLite does not wait for this lock: when two processes create a database together, one has to ask again. */
function useWriteAheadLog(db: Database): void {
  const deadline = Date.now() + BUSY_TIMEOUT_MS;
  for (;;) {
    try {
      db.pragma('journal_mode = WAL');
      return;
    } catch (error) {
      if ((error as { code?: string }).code !== 'SQLITE_BUSY' || Date.now() > deadline) throw error;
    }
  }
}

function migrateOnce(db: Database, migrations: readonly string[]): void {
  db.transaction(() => {
    // Read again under the lock: another process may have got here first.
    const version = versionOf(db);
    if (version >= migrations.length) return;
    db.exec(migrations[version]);
    db.pragma(`user_version = ${version + 1}`);
  }).immediate();
}

export function sqliteVersion(): string {
  const db = openDatabase(':memory:');
  try {
    return db.prepare('SELECT sqlite_version()').pluck().get() as string;
  } finally {
    db.close();
  }
}

import { type Database, openDatabase } from './database.ts';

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

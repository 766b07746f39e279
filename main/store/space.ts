// Giving the database's free pages back to the disk, and the room that it takes to do so on a full one.
import { randomBytes } from 'node:crypto';
import { existsSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from 'better-sqlite3';
import { remove } from '../engine/disk.ts';

const RESERVE_FILE = 'reserve';
const RESERVE_BYTES = 4 * 2 ** 20;
/** With less free than this, a disk counts as full. */
const SHORT_BYTES = 16 * 2 ** 20;
const INCREMENTAL = 2;

export function isDiskFull(folder: string): boolean {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize < SHORT_BYTES;
}

/** Deleting from a database begins with writing to its log, so a file holds some room for that. */
export function keepReserve(folder: string): void {
  const path = join(folder, RESERVE_FILE);
  if (existsSync(path) || isDiskFull(folder)) return;
  try {
    writeFileSync(path, randomBytes(RESERVE_BYTES)); // Random, since a file system may compress.
  } catch {
    // Only a full disk would miss it.
  }
}

export function releaseReserveIfFull(folder: string): void {
  const path = join(folder, RESERVE_FILE);
  if (existsSync(path) && isDiskFull(folder)) remove(path);
}

export function countFreePages(db: Database): number {
  return db.pragma('freelist_count', { simple: true }) as number;
}

/**
 * Rewrites a database from before version 8, which couldn't give pages back. That takes as much free space as it holds
 * data, so it may have to wait for another time. Returns whether the database can shrink.
 */
export function enableShrinking(db: Database): boolean {
  if (db.pragma('auto_vacuum', { simple: true }) === INCREMENTAL) return true;
  try {
    db.exec('PRAGMA auto_vacuum = INCREMENTAL; VACUUM');
    emptyLog(db);
    return true;
  } catch (error) {
    if (/^SQLITE_(FULL|BUSY)/.test((error as { code?: string }).code ?? '')) return false;
    throw error;
  }
}

export function shrink(db: Database, pages: number): void {
  db.pragma(`incremental_vacuum(${pages})`);
}

/** Moves the log into the database, and empties it unless somebody is reading. */
export function emptyLog(db: Database): void {
  const timeout = db.pragma('busy_timeout', { simple: true }) as number;
  db.pragma('busy_timeout = 0');
  try {
    db.pragma('wal_checkpoint(TRUNCATE)');
  } finally {
    db.pragma(`busy_timeout = ${timeout}`);
  }
}

import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import envPaths from 'env-paths';
import { workspaceProblems } from '../engine/errors/workspace.ts';
import { damageProblem, hasDatabase, openStored } from './database-file.ts';
import { openDatabase, type Database } from './database.ts';
import { releaseReserveIfFull } from './space.ts';

export const ITEMS_IN_STEP = 2000;
/** SQLite keeps no queue: a writer that waits asks for the lock every 100 ms, so a shorter rest could starve it. */
export const REST_MS = 110;

/** The folder given, else JIANJIN_HOME, else the system's data folder. Opening it touches nothing on disk. */
export function openWorkspace(folder?: string): Workspace {
  return new Workspace(resolve(folder || process.env.JIANJIN_HOME || envPaths('jianjin', { suffix: '' }).data));
}

/** The folder that holds a user's books, runs and models. It is created by the first write. */
export class Workspace {
  readonly folder: string;
  /** Where it keeps the BERTs that its models build on. */
  readonly encoders: string;
  #stored?: Database;
  #blank?: Database;

  constructor(folder: string, encoders = join(folder, 'encoders')) {
    this.folder = folder;
    this.encoders = encoders;
  }

  /** The database, created if it does not exist yet. */
  get db(): Database {
    return (this.#stored ??= this.explained(() => {
      releaseReserveIfFull(this.folder);
      return openStored(this.folder);
    }));
  }

  /** For queries: the database if it exists, else an empty stand-in, so that reading creates nothing. */
  get reader(): Database {
    if (this.#stored || hasDatabase(this.folder)) return this.db;
    if (!this.#blank) {
      this.#blank = openDatabase(':memory:');
      this.#blank.pragma('query_only = ON');
    }
    return this.#blank;
  }

  /** Asks several queries of one state of the database, whatever other threads write meanwhile. */
  read<T>(ask: () => T): T {
    return this.reader.transaction(ask)();
  }

  /** Makes all of a change or none of it. */
  write<T>(change: (db: Database) => T): T {
    return this.explained(() => this.db.transaction(change).immediate(this.db));
  }

  /** For a change too long to hold the lock for. Others write between its steps, and a kill may end it after any. */
  async writeInSteps<Item>(items: Item[], change: (db: Database, some: Item[]) => void): Promise<void> {
    for (let at = 0; at < items.length; at += ITEMS_IN_STEP) {
      if (at > 0) await setTimeout(REST_MS);
      this.write((db) => change(db, items.slice(at, at + ITEMS_IN_STEP)));
    }
  }

  /** Runs `action`, which writes in the workspace, and turns a full or read-only disk into a Problem. */
  explained<T>(action: () => T): T {
    try {
      return action();
    } catch (error) {
      throw storageProblem(error, this.folder);
    }
  }

  /** Runs a whole command, call or job, any query of which may meet damage. Of its errors, only SQLite's are explained. */
  async guarded<T>(action: () => T | Promise<T>): Promise<T> {
    try {
      return await action();
    } catch (error) {
      throw /^SQLITE_/.test((Object(error) as { code?: string }).code ?? '')
        ? storageProblem(error, this.folder)
        : error;
    }
  }

  close(): void {
    this.#stored?.close();
    this.#blank?.close();
    this.#stored = this.#blank = undefined;
  }
}

/** SQLite's or the system's reason for failing in a workspace, in the user's words. Other errors pass through. */
export function storageProblem(error: unknown, folder: string): unknown {
  const { code = '', syscall } = (error ?? {}) as NodeJS.ErrnoException;
  // A recursive mkdir reports a read-only disk as a missing folder.
  if (syscall === 'mkdir' && code === 'ENOENT') return workspaceProblems.workspaceUnwritable(folder, 'read-only');
  if (/^(SQLITE_FULL|SQLITE_IOERR_SHMSIZE|ENOSPC|EDQUOT)$/.test(code)) return workspaceProblems.workspaceFull(folder);
  if (/^SQLITE_(NOTADB|CORRUPT)/.test(code)) return damageProblem(folder, 'damaged');
  if (/^SQLITE_BUSY/.test(code)) return workspaceProblems.workspaceBusy(folder);
  if (/^(SQLITE_(READONLY|CANTOPEN|IOERR)|EACCES|EPERM|EROFS|ENOTDIR|EEXIST|EFBIG)/.test(code)) {
    return workspaceProblems.workspaceUnwritable(folder, code);
  }
  return error;
}

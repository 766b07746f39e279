// The backups that Jianjin makes unasked. A model never changes, so they hold the database and, as a rule, no more.
import { appendFileSync, existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { BACKUP_EXTENSION } from '../../contract/workspace.ts';
import { move, remove } from '../../engine/disk.ts';
import type { OnProgress } from '../../engine/progress.ts';
import { DATABASE_FILE } from '../database.ts';
import { backupBytes } from './file.ts';

/** How many are kept of each kind. The first backup in a day of work is `daily`, and the others are `recent`. */
const KEPT = { recent: 2, daily: 3, migration: 2, restore: 2 };
const NAME = new RegExp(`^(\\d{4}-\\d\\d-\\d\\dT\\d\\d)(\\d\\d)(\\d\\d\\.\\d+Z)-(\\w+)\\.${BACKUP_EXTENSION}$`);
export const DAY_MS = 24 * 60 * 60 * 1000;

export interface AutomaticBackup {
  name: string;
  /** In milliseconds since 1970. */
  time: number;
  kind: keyof typeof KEPT;
}

export const backupsFolder = (workspace: string): string => join(workspace, 'backups');

/** The present moment, for a file's name. */
export const timeStamp = (): string => new Date().toISOString().replaceAll(':', '');

const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);

/** The newest first. */
export function listBackups(workspace: string): AutomaticBackup[] {
  return namesIn(backupsFolder(workspace))
    .sort()
    .reverse()
    .flatMap((name) => {
      const [, hour, minute, second, kind] = NAME.exec(name) ?? [];
      const time = Date.parse(`${hour}:${minute}:${second}`);
      return kind in KEPT ? { name, time, kind: kind as AutomaticBackup['kind'] } : [];
    });
}

export function keepBackup(
  workspace: string,
  kind: AutomaticBackup['kind'],
  parts = [DATABASE_FILE],
  onProgress?: OnProgress,
): string {
  const folder = backupsFolder(workspace);
  const path = join(folder, `${timeStamp()}-${kind}.${BACKUP_EXTENSION}`);
  const partial = `${path}.${process.pid}.partial`;
  mkdirSync(folder, { recursive: true });
  try {
    for (const bytes of backupBytes(workspace, parts, folder, onProgress))
      appendFileSync(partial, bytes, { flush: true });
    move(partial, path);
  } finally {
    remove(partial);
  }
  return path;
}

/** Removes the oldest of each kind, and whatever a kill left over a day ago. */
export function trimBackups(workspace: string): void {
  const folder = backupsFolder(workspace);
  const room = { ...KEPT };
  for (const { name, kind } of listBackups(workspace)) if (--room[kind] < 0) remove(join(folder, name));
  for (const name of namesIn(folder).filter((each) => each.endsWith('.partial'))) {
    const changed = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - changed > DAY_MS) remove(join(folder, name));
  }
}

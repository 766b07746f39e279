import { statSync } from 'node:fs';
import { join } from 'node:path';
import { DAY_MS, keepBackup, listBackups, trimBackups } from '../../store/backups/automatic.ts';
import { lastChange, storedVersion } from '../../store/database-file.ts';
import { DATABASE_FILE } from '../../store/database.ts';
import type { Workspace } from '../../store/workspace.ts';

/** About how much of a database one core backs up in a millisecond. */
const BYTES_A_MS = 20_000;
const UNNOTICED_MS = 1000;

/** Whether a backup would take no longer than the work that it follows, or too little time to matter. */
export function isBackupBrief({ folder }: Workspace, workMs: number): boolean {
  const bytes = statSync(join(folder, DATABASE_FILE), { throwIfNoEntry: false })?.size ?? 0;
  return bytes / BYTES_A_MS <= Math.max(workMs, UNNOTICED_MS);
}

export function needsBackup({ folder }: Workspace): boolean {
  return lastChange(folder) > (listBackups(folder)[0]?.time ?? 0);
}

/** A database that is damaged or empty is refused, so it never pushes a good backup out. */
export function backUpIfChanged(workspace: Workspace): void {
  const { folder } = workspace;
  workspace.explained(() => {
    if (!needsBackup(workspace) || !storedVersion(folder)) return;
    const hasDaily = listBackups(folder).some(({ kind, time }) => kind === 'daily' && Date.now() - time < DAY_MS);
    keepBackup(folder, hasDaily ? 'recent' : 'daily');
    trimBackups(folder);
  });
}

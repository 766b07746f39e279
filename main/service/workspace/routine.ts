import { DAY_MS, keepBackup, listBackups, trimBackups } from '../../store/backups/automatic.ts';
import { lastChange, storedVersion } from '../../store/database-file.ts';
import type { Workspace } from '../../store/workspace.ts';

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

import type { AutomaticBackup } from '../store/backups/automatic.ts';

export type { AutomaticBackup };

export const BACKUP_EXTENSION = 'jianjin-backup';

export interface Backups {
  /** The newest first. */
  automatic: AutomaticBackup[];
  /** Whether the database is damaged, emptied or missing. */
  damaged: boolean;
}

import { z } from 'zod';
import type { Backups } from '../workspace.ts';
import { call, handle, name } from './parts.ts';

/** A file, or an automatic backup. */
const backup = z.union([z.object({ handle }), z.object({ name })]);

/** These answer even if the database can't be opened. */
export const workspaceCalls = {
  backups: call('service', 'nothing', z.object({})).answers<Backups>(),
  backUp: call('service', 'nothing', z.object({ destination: handle })),
  /** From nothing, the Library starts empty. */
  restore: call('service', 'overview', z.object({ from: backup.optional() })),
  bugLog: call('service', 'nothing', z.object({})).answers<string>(),
  logBug: call('service', 'nothing', z.object({ name, message: z.string(), stack: z.string() }).partial()),
};

export type BackupChoice = z.infer<typeof backup>;

import { dirname, join } from 'node:path';
import { exportProblems } from '../../engine/errors/exports.ts';
import { realPath, writeFiles } from '../../engine/formats/write/files.ts';
import type { OnProgress } from '../../engine/progress.ts';
import { backupBytes } from '../../store/backups/file.ts';
import { DATABASE_FILES, storedVersion } from '../../store/database-file.ts';
import { DATABASE_FILE } from '../../store/database.ts';
import type { Workspace } from '../../store/workspace.ts';
import { encoderKey, storedEncoders } from '../models/encoders/encoders.ts';
import { foldersIn } from '../models/models.ts';

/** Saves the whole workspace as one file, less what can be made or downloaded again. Work may go on meanwhile. */
export async function backUp(
  workspace: Workspace,
  path: string,
  overwrite = false,
  onProgress?: OnProgress,
): Promise<void> {
  async function* content(): AsyncGenerator<Uint8Array> {
    try {
      yield* backupBytes(workspace.folder, partsOf(workspace), dirname(path), onProgress);
    } catch (error) {
      // SQLite writes only beside the backup.
      const { code = '' } = error as { code?: string };
      if (code === 'SQLITE_FULL') throw exportProblems.diskFull(path);
      throw /^SQLITE_(CANTOPEN|IOERR_WRITE)/.test(code) ? exportProblems.outputUnwritable(path, code) : error;
    }
  }
  const inputs = DATABASE_FILES.map((file) => realPath(join(workspace.folder, file)));
  await writeFiles([{ path, content: content() }], { overwrite, inputs });
}

/** Such as `models/NAME`. */
export function foldersUnder(workspace: string, parent: string): string[] {
  return foldersIn(join(workspace, parent)).map((name) => `${parent}/${name}`);
}

/** In this order, a running adaption's checkpoint is never ahead of its records, nor its records of its model. */
function* partsOf(workspace: Workspace): Generator<string> {
  yield* foldersUnder(workspace.folder, 'unfinished');
  if (storedVersion(workspace.folder)) yield DATABASE_FILE;
  yield* foldersUnder(workspace.folder, 'models');
  for (const encoder of storedEncoders(workspace)) if (!encoder.id) yield `encoders/${encoderKey(encoder)}`;
}

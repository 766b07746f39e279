// A backup is unpacked, checked and migrated beside the workspace, which then changes by renames alone.
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { subjects } from '../../contract/jobs.ts';
import { sha256 } from '../../engine/checksum.ts';
import { move, remove } from '../../engine/disk.ts';
import { workspaceProblems } from '../../engine/errors/workspace.ts';
import { type OnProgress, partOf } from '../../engine/progress.ts';
import { backupsFolder, keepBackup, timeStamp, trimBackups } from '../../store/backups/automatic.ts';
import { checkIsBackup, filesIn, unpackBackup } from '../../store/backups/file.ts';
import { alone, checkUnused, DATABASE_FILES, holdsRows, storedVersion } from '../../store/database-file.ts';
import { checkIntegrity, DATABASE_FILE, isDamage, openDatabase, withConnection } from '../../store/database.ts';
import { deleteRunNamed, selectRuns } from '../../store/runs.ts';
import { storageProblem, type Workspace } from '../../store/workspace.ts';
import { foldersIn } from '../models/models.ts';
import { foldersUnder } from './backup.ts';

type Contents = 'nothing' | 'work' | 'damage';

/**
 * Replaces the database by that of the backup `file`, or by an empty one, and adds the backup's models to the others.
 * Returns where what it replaced is kept, if anything was. `onProgress` last hears just before the renames.
 */
export async function restore(
  workspace: Workspace,
  file?: string,
  overwrite = false,
  onProgress?: OnProgress,
): Promise<string | undefined> {
  const { folder } = workspace;
  if (file !== undefined) await checkIsBackup(file);
  workspace.close();
  const stage = join(backupsFolder(folder), `${randomUUID()}.partial`);
  try {
    mkdirSync(stage, { recursive: true });
    if (file !== undefined) await unpackBackup(file, stage, partOf(onProgress, 0, 0.5));
    const resumable = prepare(stage, folder);
    return alone(folder, () => replace(folder, stage, resumable, overwrite, partOf(onProgress, 0.5, 1)));
  } catch (error) {
    throw storageProblem(error, folder);
  } finally {
    if (existsSync(stage)) remove(stage);
  }
}

/** Returns the folders in which the unfinished adaptions will look for their checkpoints. */
function prepare(stage: string, folder: string): string[] {
  const hasModel = (name: string): boolean => [stage, folder].some((each) => existsSync(join(each, 'models', name)));
  const db = openDatabase(join(stage, DATABASE_FILE));
  try {
    // Resumed, these would write over whatever has come to be at their paths, perhaps on another machine.
    db.exec(`DELETE FROM jobs WHERE state <> 'done' AND kind IN ('export', 'batch')`);
    // However old the backup is, its removed books can be brought back.
    db.exec('UPDATE removed_books SET removed_at = unixepoch()');
    // Work that was under way may have ended since, and to cancel it now would remove its model.
    const unfinished = selectRuns(db).filter(({ finishedAt }) => !finishedAt);
    for (const { id, name } of unfinished.filter((run) => hasModel(run.name))) {
      deleteRunNamed(db, name);
      db.prepare('DELETE FROM jobs WHERE subject = ?').run(subjects.run(id));
    }
    for (const name of foldersIn(join(stage, 'unfinished')).filter(hasModel)) remove(join(stage, 'unfinished', name));
    return unfinished.map(({ name }) => `unfinished/${name}`);
  } finally {
    db.close();
  }
}

function replace(
  folder: string,
  stage: string,
  resumable: string[],
  overwrite: boolean,
  onProgress: OnProgress,
): string | undefined {
  onProgress(0);
  const contents = contentsOf(folder);
  const isThere = (part: string): boolean => existsSync(join(folder, part));
  const held = ['models', 'unfinished', 'encoders'].flatMap((parent) => foldersUnder(stage, parent));
  const coming = held.filter((part) => !isThere(part) || !isSame(join(stage, part), join(folder, part)));
  if (!overwrite && (contents === 'work' || coming.some(isThere))) throw workspaceProblems.restoreWouldReplace(folder);

  // A checkpoint that the backup lacks may be ahead of its run's records, so that run starts again.
  const ahead = foldersUnder(folder, 'unfinished').filter((part) => resumable.includes(part) && !held.includes(part));
  const going = [...coming.filter(isThere), ...ahead];
  const needsBackup = contents === 'work' || (contents === 'nothing' && going.length > 0);
  const kept = new Set([...going, ...foldersUnder(folder, 'unfinished')]);
  const database = [DATABASE_FILE].filter(isThere);
  const backup = needsBackup
    ? keepBackup(folder, 'restore', [...database, ...kept], partOf(onProgress, 0.2, 1))
    : undefined;
  onProgress(1);

  const aside = join(backupsFolder(folder), `${timeStamp()}-replaced`);
  moveAll([
    ...[...DATABASE_FILES.filter(isThere), ...going].map((part) => [join(folder, part), join(aside, part)]),
    ...[...coming, DATABASE_FILE].map((part) => [join(stage, part), join(folder, part)]),
  ]);
  trimBackups(folder);
  // A damaged database can't be backed up, but an expert may yet read it.
  if (contents === 'damage' && existsSync(aside)) return aside;
  remove(aside);
  return backup;
}

function contentsOf(folder: string): Contents {
  const path = join(folder, DATABASE_FILE);
  try {
    if (!storedVersion(folder)) return 'nothing';
    checkUnused(folder);
    withConnection(path, checkIntegrity);
    return withConnection(path, holdsRows) ? 'work' : 'nothing';
  } catch (error) {
    if (isDamage(error)) return 'damage';
    throw error;
  }
}

function isSame(one: string, other: string): boolean {
  const digests = (folder: string): string[][] =>
    filesIn(folder).map((file) => [file, sha256(readFileSync(join(folder, file)))]);
  return isDeepStrictEqual(digests(one), digests(other));
}

/** If one fails, those before it are moved back. */
function moveAll(moves: string[][]): void {
  const done: string[][] = [];
  try {
    for (const [from, to] of moves) {
      mkdirSync(dirname(to), { recursive: true });
      move(from, to);
      done.unshift([from, to]);
    }
  } catch (error) {
    for (const [from, to] of done) move(to, from);
    throw error;
  }
}

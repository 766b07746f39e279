// Writes a set of files so that either all appear, each whole, or none does.
import { randomUUID } from 'node:crypto';
import {
  closeSync,
  createWriteStream,
  openSync,
  existsSync,
  mkdirSync,
  realpathSync,
  rmdirSync,
  statSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { move, remove } from '../../disk.ts';
import { exportProblems } from '../../errors/exports.ts';

export interface OutputFile {
  path: string;
  content: AsyncIterable<string | Uint8Array> | (string | Uint8Array)[];
}

export interface Safeguards {
  /** Whether an existing file may be replaced. */
  overwrite?: boolean;
  /** Files that are never replaced, as `realPath` gives them. */
  inputs: string[];
}

/** Returns the paths written. Until all are done they are `.partial` files, which is all that a kill can leave. */
export async function writeFiles(files: Iterable<OutputFile>, safeguards: Safeguards): Promise<string[]> {
  const partials = new Map<string, string>();
  const newFolders: string[] = [];
  let path = '';
  try {
    for (const file of files) {
      path = file.path;
      checkTarget(path, safeguards);
      makeFolder(dirname(resolve(path)), newFolders);
      const partial = join(dirname(path), `jianjin-${randomUUID()}.partial`);
      partials.set(path, partial);
      await writeAndClose(partial, file.content);
    }
    // Tagging takes a while, in which another program may have taken a name.
    for (path of partials.keys()) checkTarget(path, safeguards);
    for (const [target, partial] of partials) move(partial, (path = target));
    return [...partials.keys()];
  } catch (error) {
    discard([...partials.values()], newFolders);
    throw writingProblem(error, path);
  }
}

/** Whether a file of this name is half written, or is Jianjin's own list of what it wrote. */
export const isWorkingFile = (name: string): boolean => /^(jianjin-.*\.partial$|\.jianjin-)/.test(name);

/** One spelling for all the paths that lead to a file. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return resolve(path);
  }
}

/** The system's reason for not writing `path`, in the user's words. Other errors come back as they are. */
export function writingProblem(error: unknown, path: string): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (!code || !syscall) return error;
  if (code === 'EBUSY') return exportProblems.outputInUse(path);
  return code === 'ENOSPC' || code === 'EDQUOT'
    ? exportProblems.diskFull(path)
    : exportProblems.outputUnwritable(path, code);
}

function checkTarget(path: string, { overwrite, inputs }: Safeguards): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (!existing) return;
  if (inputs.includes(realPath(path))) throw exportProblems.outputIsInput(path);
  if (!existing.isFile()) throw exportProblems.outputNotFile(path);
  if (!overwrite) throw exportProblems.outputExists(path);
  // Windows can't replace a file that Excel has open, and says so now rather than once the work is done.
  if (process.platform === 'win32') closeSync(openSync(path, 'r+'));
}

function makeFolder(folder: string, made: string[]): void {
  if (existsSync(folder) || folder === dirname(folder)) return;
  makeFolder(dirname(folder), made);
  try {
    mkdirSync(folder);
    made.push(folder);
  } catch (error) {
    // Another export may have made it meanwhile.
    if (!existsSync(folder)) throw error;
  }
}

/** Waits for the file to close even on failure: a stream that is still opening would outlive its removal. */
async function writeAndClose(path: string, content: OutputFile['content']): Promise<void> {
  const stream = createWriteStream(path, { flags: 'wx', flush: true });
  const closed = new Promise<void>((done) => stream.once('close', done));
  await pipeline(content, stream).finally(() => closed);
}

function discard(partials: string[], newFolders: string[]): void {
  try {
    for (const partial of partials) remove(partial);
    for (const folder of newFolders.toReversed()) rmdirSync(folder);
  } catch {
    // The first failure is the one to report, and what is left is named as partial.
  }
}

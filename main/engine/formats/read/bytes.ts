import { readFile, stat } from 'node:fs/promises';
import { fileProblems } from '../../errors/files.ts';
import { MAX_FILE_BYTES, MEGABYTE } from '../limits.ts';

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

/** A path, or a file that has none: an upload, or standard input. */
export type FileOrBytes = string | NamedBytes;

export async function bytesOf(file: FileOrBytes): Promise<NamedBytes> {
  return typeof file === 'string' ? { name: file, bytes: await readBytes(file) } : file;
}

export function checkSize(name: string, bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw fileProblems.fileTooLarge(name, MAX_FILE_BYTES / MEGABYTE);
}

/** A file's bytes. One past the limit is refused before it is read. */
export async function readBytes(path: string): Promise<Uint8Array> {
  try {
    checkSize(path, (await stat(path)).size);
    return await readFile(path);
  } catch (error) {
    throw readingProblem(error, path);
  }
}

/** The system's reason for not reading `path`, in the user's words. Other errors come back as they are. */
export function readingProblem(error: unknown, path: string): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (!code || !syscall) return error;
  if (code === 'ENOENT' || code === 'ENOTDIR') return fileProblems.fileMissing(path);
  if (code === 'EISDIR') return fileProblems.fileIsFolder(path);
  return fileProblems.fileUnreadable(path, code);
}

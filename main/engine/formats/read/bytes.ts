import { closeSync, createReadStream, fstatSync, openSync, readSync, type Stats } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { fileProblems } from '../../errors/files.ts';
import type { OnProgress } from '../../progress.ts';
import { MAX_FILE_BYTES, MAX_HELD_BYTES, MEGABYTE } from '../limits.ts';

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

/** A path, or a file that has none: an upload, or standard input. */
export type FileOrBytes = string | NamedBytes;

/** A file's bytes, in memory or left on the disk. */
export interface Bytes {
  length: number;
  subarray(from: number, to: number): Uint8Array;
}

const CHUNK_BYTES = 2 ** 19;

export function* chunksOf(bytes: Bytes, onProgress?: OnProgress): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    onProgress?.(at / bytes.length);
    yield bytes.subarray(at, at + CHUNK_BYTES);
  }
}

/** As `bytesOf`, but a large file stays on the disk, and is refused from the moment that it changes. */
export async function openBytes(file: FileOrBytes): Promise<{ name: string; bytes: Bytes }> {
  if (typeof file !== 'string') return file;
  const stats = await stat(file).catch(() => undefined);
  if (!stats?.isFile() || stats.size <= MAX_HELD_BYTES) return bytesOf(file);
  return { name: file, bytes: { length: stats.size, subarray: (from, to) => readPart(file, stats, from, to) } };
}

/** The file is open only meanwhile, so whoever reads its parts may stop at any. */
function readPart(path: string, first: Stats, from: number, to: number): Uint8Array {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    const part = Buffer.allocUnsafe(Math.min(to, first.size) - from);
    const isWhole = readSync(descriptor, part, 0, part.length, from) === part.length;
    if (!isWhole || versionOf(fstatSync(descriptor)) !== versionOf(first))
      throw fileProblems.fileChangedInReading(path);
    return part;
  } catch (error) {
    throw readingProblem(error, path);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** Changes whenever the file is written to. */
export function versionOf({ size, mtimeMs }: Stats): string {
  return `${size} ${mtimeMs}`;
}

export async function bytesOf(file: FileOrBytes): Promise<NamedBytes> {
  return typeof file === 'string' ? { name: file, bytes: await readBytes(file) } : file;
}

export async function readStream(stream: AsyncIterable<Uint8Array>, name: string): Promise<NamedBytes> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    checkSize(name, (size += chunk.length));
    chunks.push(chunk);
  }
  return { name, bytes: Buffer.concat(chunks) };
}

export function checkSize(name: string, bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw fileProblems.fileTooLarge(name, MAX_FILE_BYTES / MEGABYTE);
}

/** A file's bytes. One past the limit is refused before it is read. */
export async function readBytes(path: string): Promise<Uint8Array> {
  try {
    const stats = await stat(path);
    checkSize(path, stats.size);
    // A pipe has no size until it has been read.
    return stats.isFile() ? await readFile(path) : (await readStream(createReadStream(path), path)).bytes;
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

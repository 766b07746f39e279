// A pack as one file, for passing on: a zip of its folder.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type UnzipFileInfo, unzipSync, zipSync } from 'fflate';
import { modelProblems } from '../errors/models.ts';
import { Problem } from '../errors/problem.ts';
import { CARD_FILE, MANIFEST_FILE, RECIPE_FILE } from './pack.ts';
import { PARTS } from './parts.ts';

/** Only these are ever taken from an archive, so no name in it can lead outside the pack's folder. */
const FILES = [MANIFEST_FILE, RECIPE_FILE, CARD_FILE, ...Object.values(PARTS).map(({ file }) => file)];
const MOST_MEGABYTES = 500;

/** `instead` has files to take the place of the folder's. */
export function zipPack(folder: string, instead: Record<string, Uint8Array> = {}): Uint8Array {
  const present = FILES.filter((file) => existsSync(join(folder, file)));
  return zipSync(Object.fromEntries(present.map((file) => [file, instead[file] ?? readFileSync(join(folder, file))])), {
    level: 0,
  });
}

/** `name` is the archive's, for messages. */
export function unzipPack(archive: Uint8Array, name: string): Record<string, Uint8Array> {
  let total = 0;
  const filter = (entry: UnzipFileInfo): boolean => {
    if (!FILES.includes(entry.name)) return false;
    total += Math.max(entry.size, entry.originalSize);
    if (total > MOST_MEGABYTES * 2 ** 20) throw modelProblems.packTooLarge(name, MOST_MEGABYTES);
    return true;
  };
  try {
    const files = unzipSync(archive, { filter });
    if (MANIFEST_FILE in files) return files;
  } catch (error) {
    if (error instanceof Problem) throw error;
  }
  throw modelProblems.notAPack(name);
}

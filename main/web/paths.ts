// Names that come from a page must never lead out of the folder that they are meant for.
import { resolve, sep } from 'node:path';

/** Whether `path` lies below `folder`. */
export function isInside(folder: string, path: string): boolean {
  return resolve(path).startsWith(resolve(folder) + sep);
}

/** A suggested name as a single path segment that every system accepts. */
export function plainName(name: string): string {
  return name.replace(/[\\/:*?"<>|\p{Cc}]|^\.*$/gu, '_');
}

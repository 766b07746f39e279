// Finds the books among files and folders.
import { readdir } from 'node:fs/promises';
import { basename, extname, join, posix, resolve } from 'node:path';
import { BOOK_EXTENSIONS } from './book.ts';
import { PROVENANCE_SUFFIX } from './provenance.ts';
import type { FileOrBytes } from './read/bytes.ts';
import { realPath } from './write/files.ts';

export interface Found<Input> {
  /** `relativePath` has forward slashes. It starts with a folder's own name unless that folder was the only source. */
  books: { input: Input | string; relativePath: string }[];
  skipped: string[];
}

/** Hidden files, Word's lock files, and the leftovers of archivers and file browsers. */
const LITTER = /^(\.|~\$|__MACOSX$|Thumbs\.db$|desktop\.ini$)/;
const byName = new Intl.Collator('en', { numeric: true });

/** A file named outright is taken whatever its extension. A file reached twice is taken once. */
export async function findBookFiles<Input extends FileOrBytes>(sources: Input[]): Promise<Found<Input>> {
  const found: Found<Input> = { books: [], skipped: [] };
  const seen = new Set<string>();

  async function visit(path: string, relativePath: string, folderPath = relativePath): Promise<void> {
    if (seen.has(realPath(path))) return;
    seen.add(realPath(path));
    const entries = await readdir(path, { withFileTypes: true }).catch(() => undefined);
    if (!entries) {
      found.books.push({ input: path, relativePath });
      return;
    }
    const names = new Set(entries.map(({ name }) => name));
    for (const entry of entries.sort((a, b) => byName.compare(a.name, b.name))) {
      const { name } = entry;
      if (LITTER.test(name) || name.endsWith(PROVENANCE_SUFFIX)) continue;
      const isBook = BOOK_EXTENSIONS.has(extname(name).toLowerCase()) && !names.has(name + PROVENANCE_SUFFIX);
      if (isBook || entry.isDirectory()) await visit(join(path, name), posix.join(folderPath, name));
      else found.skipped.push(join(path, name));
    }
  }

  for (const source of sources) {
    if (typeof source === 'string') {
      const name = basename(resolve(source));
      await visit(source, name, sources.length === 1 ? '' : name);
    } else {
      found.books.push({ input: source, relativePath: basename(source.name) });
    }
  }
  return found;
}

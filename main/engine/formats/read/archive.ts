import { isUtf8 } from 'node:buffer';
import { unzipSync, type UnzipFileFilter, type Unzipped } from 'fflate';
import { fileProblems } from '../../errors/files.ts';
import { MAX_UNPACKED_BYTES, MEGABYTE } from '../limits.ts';

export function isZip(bytes: Uint8Array): boolean {
  return [0x50, 0x4b, 3, 4].every((byte, at) => bytes[at] === byte);
}

/** A ZIP file in memory. Only the parts asked for are unpacked, and none past the size that it declares. */
export class Archive {
  readonly name: string;
  readonly #bytes: Uint8Array;
  readonly #parts = new Map<string, { listedAs: string; size: number }>();
  #unpacked = 0;

  constructor(bytes: Uint8Array, name: string) {
    this.name = name;
    this.#bytes = bytes;
    this.#unzip((part) => {
      const path = inUtf8(part.name);
      if (this.#parts.has(path)) throw new Error('Two parts share a name');
      this.#parts.set(path, { listedAs: part.name, size: Math.max(part.size, part.originalSize) });
      return false;
    });
  }

  has(path: string): boolean {
    return this.#parts.has(path);
  }

  read(paths: string[]): Uint8Array[] {
    const names = paths.map((path) => {
      const part = this.#parts.get(path);
      if (!part) throw fileProblems.archivePartMissing(this.name, path);
      this.#unpacked += part.size;
      return part.listedAs;
    });
    if (this.#unpacked > MAX_UNPACKED_BYTES)
      throw fileProblems.archiveTooLarge(this.name, MAX_UNPACKED_BYTES / MEGABYTE);
    const wanted = new Set(names);
    const parts = this.#unzip((part) => wanted.has(part.name));
    return names.map((name) => parts[name]);
  }

  /** A part that is XML in UTF-8. */
  text(path: string): string {
    return new TextDecoder().decode(this.read([path])[0]);
  }

  #unzip(filter: UnzipFileFilter): Unzipped {
    try {
      return unzipSync(this.#bytes, { filter });
    } catch {
      throw fileProblems.archiveDamaged(this.name);
    }
  }
}

/** Many archivers write names in UTF-8 without the flag that says so, and those are listed as Latin-1. */
function inUtf8(name: string): string {
  const bytes = Buffer.from(name, 'latin1');
  return bytes.toString('latin1') === name && isUtf8(bytes) ? bytes.toString() : name;
}

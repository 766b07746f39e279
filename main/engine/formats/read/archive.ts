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
  readonly #sizes = new Map<string, number>();
  #unpacked = 0;

  constructor(bytes: Uint8Array, name: string) {
    this.name = name;
    this.#bytes = bytes;
    this.#unzip((part) => {
      if (this.#sizes.has(part.name)) throw new Error('Two parts share a name');
      this.#sizes.set(part.name, Math.max(part.size, part.originalSize));
      return false;
    });
  }

  has(path: string): boolean {
    return this.#sizes.has(path);
  }

  read(paths: string[]): Uint8Array[] {
    for (const path of paths) {
      const size = this.#sizes.get(path);
      if (size === undefined) throw fileProblems.archivePartMissing(this.name, path);
      this.#unpacked += size;
    }
    if (this.#unpacked > MAX_UNPACKED_BYTES)
      throw fileProblems.archiveTooLarge(this.name, MAX_UNPACKED_BYTES / MEGABYTE);
    const wanted = new Set(paths);
    const parts = this.#unzip((part) => wanted.has(part.name));
    return paths.map((path) => parts[path]);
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

import { createReadStream } from 'node:fs';
import { relative, sep } from 'node:path';
import { strToU8, Zip, ZipDeflate } from 'fflate';

const PIECE_LENGTH = 1 << 18;
/** A fixed date, so that the same content gives the same bytes. */
const MODIFIED = new Date(2000, 0, 1);

/** A ZIP file's parts, written one after another and handed over in pieces. */
export class ZipWriter {
  readonly #ready: Uint8Array[] = [];
  readonly #zip = new Zip((error, bytes) => {
    if (error) throw error;
    this.#ready.push(bytes);
  });
  #part?: ZipDeflate;
  #pending = '';

  start(path: string, modified = MODIFIED): void {
    this.#compress(true);
    this.#part = new ZipDeflate(path, { level: 3 });
    this.#part.mtime = modified;
    this.#zip.add(this.#part);
  }

  write(text: string): void {
    this.#pending += text;
    if (this.#pending.length >= PIECE_LENGTH) this.#compress(false);
  }

  /** For a part that has no text. */
  writeBytes(bytes: Uint8Array): void {
    this.#part?.push(bytes);
  }

  end(): void {
    this.#compress(true);
    this.#zip.end();
  }

  /** The bytes made since the last call. */
  take(): Uint8Array[] {
    return this.#ready.splice(0);
  }

  #compress(endsPart: boolean): void {
    this.#part?.push(strToU8(this.#pending), endsPart);
    this.#pending = '';
  }
}

/** The bytes of a zip of `files`, named relative to `folder`, made no faster than they are read. */
export async function* zipFiles(folder: string, files: string[]): AsyncGenerator<Uint8Array> {
  const zip = new ZipWriter();
  for (const file of files) {
    zip.start(relative(folder, file).replaceAll(sep, '/'), new Date());
    for await (const bytes of createReadStream(file)) {
      zip.writeBytes(bytes as Buffer);
      yield* zip.take();
    }
  }
  zip.end();
  yield* zip.take();
}

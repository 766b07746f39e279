import { createReadStream } from 'node:fs';
import { relative, sep } from 'node:path';
import { constants, deflateRawSync } from 'node:zlib';
import { Zip, ZipPassThrough } from 'fflate';

const PIECE_LENGTH = 1 << 18;
/** A fixed date, so that the same content gives the same bytes. */
const MODIFIED = new Date(2000, 0, 1);
const DEFLATED = 8;

/** Compressed by zlib, which is several times as fast as JavaScript. Pieces that end in a flush make one stream. */
class DeflatedPart extends ZipPassThrough {
  override compression = DEFLATED;

  protected override process(piece: Uint8Array, isLast: boolean): void {
    const finishFlush = isLast ? constants.Z_FINISH : constants.Z_SYNC_FLUSH;
    this.ondata(null, deflateRawSync(piece, { level: 3, finishFlush }), isLast);
  }
}

/** A ZIP file's parts, written one after another and handed over in pieces. */
export class ZipWriter {
  readonly #ready: Uint8Array[] = [];
  readonly #zip = new Zip((error, bytes) => {
    if (error) throw error;
    this.#ready.push(bytes);
  });
  #part?: DeflatedPart;
  #pending = '';

  start(path: string, modified = MODIFIED): void {
    this.#compress(true);
    this.#part = new DeflatedPart(path);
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
    this.#part?.push(Buffer.from(this.#pending), endsPart);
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

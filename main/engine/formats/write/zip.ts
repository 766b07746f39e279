import { strToU8, Zip, ZipDeflate } from 'fflate';

const PIECE_LENGTH = 1 << 18;
/** A fixed date, so that the same content gives the same bytes. */
const MODIFIED = new Date(2000, 0, 1);

/** A ZIP file of text parts, written one after another and handed over in pieces. */
export class ZipWriter {
  readonly #ready: Uint8Array[] = [];
  readonly #zip = new Zip((error, bytes) => {
    if (error) throw error;
    this.#ready.push(bytes);
  });
  #part?: ZipDeflate;
  #pending = '';

  start(path: string): void {
    this.#compress(true);
    this.#part = new ZipDeflate(path, { level: 3 });
    this.#part.mtime = MODIFIED;
    this.#zip.add(this.#part);
  }

  write(text: string): void {
    this.#pending += text;
    if (this.#pending.length >= PIECE_LENGTH) this.#compress(false);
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

import { createReadStream } from 'node:fs';
import { relative, sep } from 'node:path';
import { Zip, ZipDeflate } from 'fflate';

/** The bytes of a zip of `files`, named relative to `folder`, made no faster than they are read. */
export async function* zipFiles(folder: string, files: string[]): AsyncGenerator<Uint8Array> {
  const made: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    made.push(bytes);
  });
  for (const file of files) {
    const entry = new ZipDeflate(relative(folder, file).replaceAll(sep, '/'));
    zip.add(entry);
    for await (const bytes of createReadStream(file)) {
      entry.push(bytes as Buffer);
      yield* made.splice(0);
    }
    entry.push(new Uint8Array(), true);
  }
  zip.end();
  yield* made;
}

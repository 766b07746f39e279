// Traced graphs on disk. With one, tagging starts without reading, rounding and tracing the weights again.
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { sha256 } from '../checksum.ts';
import { codeChecksum } from '../code-checksum.ts';
import { move, remove } from '../disk.ts';
import type { Trace } from './tracer.ts';

/** The least recently used go first. This is about thirty compact graphs, or three of BERT-base. */
const MOST_BYTES = 400e6;
const CHECKSUM_LENGTH = 64;

/** Removes a graph, or the whole cache. */
export function tryToRemove(path: string): void {
  try {
    remove(path);
  } catch {
    // Another process may be reading or writing there. What is left goes as the cache fills.
  }
}

/** One graph's place in the cache. It is only ever a saving: whatever goes wrong with it, the graph is traced anew. */
export class CachedGraph {
  /** Absent if the cache doesn't have it. */
  readonly trace?: Trace;
  private readonly folder: string;
  private readonly file: string;

  /** `identity` must determine the weights and the precision. */
  constructor(folder: string, identity: unknown[]) {
    this.folder = folder;
    this.file = join(folder, sha256(JSON.stringify([codeChecksum.graph(), ...identity])));
    this.trace = this.read();
  }

  private read(): Trace | undefined {
    try {
      const bytes = readFileSync(this.file);
      const body = bytes.subarray(CHECKSUM_LENGTH);
      if (bytes.toString('ascii', 0, CHECKSUM_LENGTH) !== sha256(body)) return undefined;
      utimesSync(this.file, new Date(), new Date());
      return deserialize(body);
    } catch {
      return undefined;
    }
  }

  write(traced: Trace): void {
    if (traced.model.length > MOST_BYTES) return; // It would push out all the others, and then itself.
    const body = serialize(traced);
    const partial = `${this.file}.${crypto.randomUUID()}`;
    try {
      if (!existsSync(this.folder)) mkdirSync(this.folder); // But not its parent: no workspace is made for this.
      writeFileSync(partial, Buffer.concat([Buffer.from(sha256(body)), body]));
      move(partial, this.file);
      this.trim();
    } catch {
      tryToRemove(partial);
    }
  }

  private trim(): void {
    const files = readdirSync(this.folder).map((name) => join(this.folder, name));
    let room = MOST_BYTES;
    for (const { path, size } of files
      .map((path) => ({ path, ...statSync(path) }))
      .sort((a, b) => b.mtimeMs - a.mtimeMs))
      if ((room -= size) < 0) tryToRemove(path);
  }
}

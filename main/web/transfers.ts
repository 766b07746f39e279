// A browser may be on another machine, so its files are copied in and its results downloaded.
// Each transfer has a folder of its own in the workspace, where a queued job still finds it after a restart.
import { randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { mkdir, readdir, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join, parse, sep } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { DestinationHandle, HandleKind, SourceHandle } from '../contract/host.ts';
import { remove } from '../engine/disk.ts';
import { hostProblems } from '../engine/errors/hosts.ts';
import { isWorkingFile } from '../engine/formats/write/files.ts';
import { zipFiles } from '../engine/formats/write/zip.ts';
import type { HandleTable } from '../service/rpc/handles.ts';
import { isInside, plainName } from './paths.ts';

const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

export interface Download {
  name: string;
  content: AsyncIterable<Uint8Array>;
}

export class Transfers {
  readonly folder: string;
  readonly #handles: HandleTable;

  constructor(workspace: string, handles: HandleTable) {
    this.folder = join(workspace, 'transfers');
    this.#handles = handles;
  }

  async removeExpired(): Promise<void> {
    if (!existsSync(this.folder)) return;
    for (const name of await readdir(this.folder)) {
      const path = join(this.folder, name);
      if (Date.now() - (await stat(path)).mtimeMs > KEPT_MS) remove(path);
    }
  }

  /** An empty file or folder, for `upload` to fill. */
  async addSource(name: string, kind: HandleKind): Promise<SourceHandle> {
    const path = await this.#newPath(name, kind);
    if (kind === 'file') await writeFile(path, '');
    return this.#handles.addSource(path);
  }

  /** Fills a source that is a file or, given `pathWithin`, adds a file to one that is a folder. */
  async upload(handle: string, pathWithin: string, content: Readable): Promise<void> {
    const source = await this.#handles.sourcePath(handle);
    const path = join(source, pathWithin);
    if (pathWithin && !isInside(source, path)) throw hostProblems.uploadBadName(pathWithin);
    await mkdir(dirname(path), { recursive: true });
    await pipeline(content, createWriteStream(path));
  }

  async addDestination(name: string, kind: HandleKind): Promise<DestinationHandle> {
    return this.#handles.addDestination(await this.#newPath(name, kind), kind);
  }

  /** A file that stands alone comes as it is. A folder, or a file with others beside it, comes as a zip. */
  async download(handle: string): Promise<Download> {
    const path = await this.#handles.destinationPath(handle);
    const name = basename(path);
    if (!isInside(this.folder, path)) throw hostProblems.resultElsewhere(name);

    const transfer = dirname(path);
    const files = existsSync(path) ? await filesBelow(transfer) : [];
    if (files.length === 0) throw hostProblems.resultMissing(name);
    if (files.length === 1 && files[0] === path) return { name, content: createReadStream(path) };
    return { name: `${files.includes(path) ? parse(name).name : name}.zip`, content: zipFiles(transfer, files) };
  }

  /** JSON in which each copy's path is cut down to the name that the user knows it by. */
  withoutFolders(json: string): string {
    const [first, ...rest] = json.split(JSON.stringify(this.folder + sep).slice(1, -1));
    return first + rest.map((part) => part.replace(/^[0-9a-f-]{36}(\/|\\\\)/, '')).join('');
  }

  async #newPath(name: string, kind: HandleKind): Promise<string> {
    const path = join(this.folder, randomUUID(), plainName(name));
    await mkdir(kind === 'folder' ? path : dirname(path), { recursive: true });
    return path;
  }
}

async function filesBelow(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile() && !isWorkingFile(entry.name))
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
}

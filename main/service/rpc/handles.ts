// The files and folders that the user has given to the app, each known to pages only by a random handle.
import { randomUUID } from 'node:crypto';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { DestinationHandle, HandleKind, SourceHandle } from '../../contract/host.ts';
import { fileProblems } from '../../engine/errors/files.ts';
import { hostProblems } from '../../engine/errors/hosts.ts';
import type { Handles } from '../host.ts';

export class HandleTable implements Handles {
  readonly #sources = new Map<string, string>();
  readonly #destinations = new Map<string, string>();

  async addSource(path: string): Promise<SourceHandle> {
    const stats = await stat(path).catch(({ code }: NodeJS.ErrnoException) => {
      throw fileProblems.fileUnreadable(basename(path), String(code));
    });
    return { handle: add(this.#sources, path), name: basename(path), kind: stats.isDirectory() ? 'folder' : 'file' };
  }

  addDestination(path: string, kind: HandleKind): DestinationHandle {
    return { handle: add(this.#destinations, path), name: basename(path), kind };
  }

  async sourcePath(handle: string): Promise<string> {
    return find(this.#sources, handle);
  }

  async destinationPath(handle: string): Promise<string> {
    return find(this.#destinations, handle);
  }

  async recallDestination(path: string, kind: HandleKind): Promise<DestinationHandle> {
    return this.addDestination(path, kind);
  }
}

function add(paths: Map<string, string>, path: string): string {
  const handle = randomUUID();
  paths.set(handle, path);
  return handle;
}

function find(paths: Map<string, string>, handle: string): string {
  const path = paths.get(handle);
  if (path === undefined) throw hostProblems.handleUnknown();
  return path;
}

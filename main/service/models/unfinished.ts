// A model in the making has a folder of its own under `unfinished`. It joins `models` by one rename, so a model is
// there whole or not at all.
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../../engine/checksum.ts';
import { move, remove } from '../../engine/disk.ts';
import { modelProblems } from '../../engine/errors/models.ts';
import { tryLockIn } from '../../store/lock.ts';
import { selectRuns } from '../../store/runs.ts';
import type { Workspace } from '../../store/workspace.ts';
import { foldersIn, modelFolders, modelsFolder } from './models.ts';

const LONGEST_NAME = 60;
/** What some system forbids in a folder's name, since a model may travel to any. */
const FORBIDDEN = /[/\\:*?"<>|\p{Cc}\p{Cs}]|^[\s.]|[\s.]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/iu;
const CHECKPOINT_FILE = 'checkpoint.safetensors';

/** Windows and macOS take names that differ only in case or composition for one. */
const plain = (name: string): string => name.normalize().toLowerCase();
const unfinishedFolder = (workspace: Workspace): string => join(workspace.folder, 'unfinished');

export function checkpointPath(workspace: Workspace, name: string): string {
  return join(unfinishedFolder(workspace), name, CHECKPOINT_FILE);
}

/** The adaptions and trainings that can be resumed. */
export function unfinishedNames(workspace: Workspace): string[] {
  const runs = selectRuns(workspace.reader).filter(({ finishedAt }) => !finishedAt);
  const started = foldersIn(unfinishedFolder(workspace)).filter((name) => existsSync(checkpointPath(workspace, name)));
  return [...new Set([...runs.map(({ name }) => name), ...started])];
}

/** `except` is a name that is about to be given up. */
export function checkNameIsFree(workspace: Workspace, name: string, except?: string): void {
  if (!name || [...name].length > LONGEST_NAME || FORBIDDEN.test(name)) throw modelProblems.badName(name, LONGEST_NAME);
  const same = (other: string): boolean => other !== except && plain(other) === plain(name);
  const [finished, unfinished] = [
    [...modelFolders(workspace).keys()].find(same),
    unfinishedNames(workspace).find(same),
  ];
  if (finished) throw modelProblems.nameTaken(finished);
  if (unfinished) throw modelProblems.nameUnfinished(unfinished);
}

/** The sole right to work on the model of this name, until `release`. */
export class Claim {
  readonly folder: string;
  readonly checkpoint: string;
  readonly release: () => void;
  private readonly workspace: Workspace;
  private readonly name: string;

  constructor(workspace: Workspace, name: string) {
    this.workspace = workspace;
    this.name = name;
    this.folder = join(unfinishedFolder(workspace), name);
    this.checkpoint = checkpointPath(workspace, name);
    const release = tryLockIn(workspace, sha256(plain(name)));
    if (!release) throw modelProblems.modelBusy(name);
    this.release = release;
  }

  /** Has `write` fill a new folder, and makes that the model. */
  publish(write: (folder: string) => void): void {
    const staged = join(this.folder, 'pack');
    try {
      this.workspace.explained(() => {
        remove(staged);
        for (const folder of [staged, modelsFolder(this.workspace)]) mkdirSync(folder, { recursive: true });
        write(staged);
        move(staged, join(modelsFolder(this.workspace), this.name));
      });
    } finally {
      remove(staged);
    }
    this.clear();
  }

  /** Removes the checkpoint. */
  clear(): void {
    this.workspace.explained(() => remove(this.folder));
  }
}

export function withClaim(workspace: Workspace, name: string, work: (claim: Claim) => void): void {
  const claim = new Claim(workspace, name);
  try {
    work(claim);
  } finally {
    claim.release();
  }
}

// Renaming, removing, exporting and importing the user's models.
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { move } from '../../engine/disk.ts';
import { modelProblems } from '../../engine/errors/models.ts';
import { readBytes } from '../../engine/formats/read/bytes.ts';
import { writeFiles } from '../../engine/formats/write/files.ts';
import { unzipPack, zipPack } from '../../engine/packs/archive.ts';
import { Pack } from '../../engine/packs/pack.ts';
import { tryToRemove } from '../../engine/runtime/graph-cache.ts';
import { deleteRunNamed, renameRun, selectRunNamed, selectRuns } from '../../store/runs.ts';
import type { Workspace } from '../../store/workspace.ts';
import { noteMissingInputs } from '../jobs/inputs.ts';
import { unusedInterimOf } from './interim.ts';
import { cacheFolder, findModelFolder, isShipped, modelFolders, openPack } from './models.ts';
import { checkNameIsFree, type Claim, unfinishedNames, withClaim } from './unfinished.ts';

export const PACK_EXTENSION = '.jianjin';

/** The folder of a model that the user may rename or remove. */
function ownFolder(workspace: Workspace, name: string): string {
  const folder = findModelFolder(workspace, name);
  if (isShipped(folder)) throw modelProblems.shippedModel(name);
  noteMissingInputs(workspace); // While the name still means this model.
  return folder;
}

export function renameModel(workspace: Workspace, name: string, newName: string): void {
  const folder = ownFolder(workspace, name);
  if (newName === name) return;
  checkNameIsFree(workspace, newName, name);
  // An adaption goes on for a moment after its model appears.
  if (unfinishedNames(workspace).includes(name)) withClaim(workspace, name, () => undefined);
  withClaim(workspace, newName, () =>
    workspace.write((db) => {
      deleteRunNamed(db, newName);
      renameRun(db, name, newName);
      move(folder, join(dirname(folder), newName));
    }),
  );
}

/** Removes a model, finished or not, with the record of its run. Models adapted from it keep working. */
export function removeModel(workspace: Workspace, name: string): void {
  const onlyStarted = !modelFolders(workspace).has(name) && unfinishedNames(workspace).includes(name);
  const folder = onlyStarted ? undefined : ownFolder(workspace, name);
  const dependant = selectRuns(workspace.reader).find(({ base, finishedAt }) => base === name && !finishedAt);
  if (dependant) throw modelProblems.baseInUse(name, dependant.name);
  withClaim(workspace, name, (claim) => {
    const run = selectRunNamed(workspace.reader, name);
    if (run && !run.finishedAt) removeInterim(workspace, run.id);
    removeClaimed(workspace, claim, name, folder);
  });
  if (folder) tryToRemove(cacheFolder(workspace)); // It may have that model's weights.
}

/** Removes a run's interim model, unless the user has renamed it or given it to a job. */
export function removeInterim(workspace: Workspace, runId: number): void {
  const name = unusedInterimOf(workspace, runId);
  if (name)
    withClaim(workspace, name, (claim) => removeClaimed(workspace, claim, name, findModelFolder(workspace, name)));
}

function removeClaimed(workspace: Workspace, claim: Claim, name: string, folder?: string): void {
  claim.clear();
  workspace.write((db) => {
    deleteRunNamed(db, name);
    if (!folder) return;
    // Moved first, so that a kill leaves no half of a model.
    mkdirSync(claim.folder, { recursive: true });
    move(folder, join(claim.folder, 'removed'));
  });
  claim.clear();
}

export async function exportModel(
  workspace: Workspace,
  name: string,
  path: string,
  { overwrite, withCorpus }: { overwrite?: boolean; withCorpus?: boolean } = {},
): Promise<void> {
  const pack = openPack(workspace, name);
  pack.check();
  const leavesOut = pack.manifest.training.holdsCorpus && !withCorpus;
  const instead = leavesOut ? (await import('./without-corpus.ts')).withoutCorpus(pack) : {};
  await writeFiles([{ path, content: [zipPack(findModelFolder(workspace, name), instead)] }], {
    overwrite,
    inputs: [],
  });
}

/** Returns the model's name: by default the file's. */
export async function importModel(workspace: Workspace, path: string, name = parse(path).name): Promise<string> {
  checkNameIsFree(workspace, name);
  const files = unzipPack(await readBytes(path), basename(path));
  new Pack(name, (file) => Buffer.from(files[file])).check();
  withClaim(workspace, name, (claim) => {
    workspace.write((db) => deleteRunNamed(db, name));
    claim.publish((folder) => {
      for (const [file, bytes] of Object.entries(files)) writeFileSync(join(folder, file), bytes, { flush: true });
    });
  });
  return name;
}

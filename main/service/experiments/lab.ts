// Experiments have a workspace of their own inside the user's, so they neither see the user's dictionary and
// corrections nor add to the user's books and models.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { experimentProblems } from '../../engine/errors/experiments.ts';
import * as store from '../../store/experiments.ts';
import { tryLock } from '../../store/lock.ts';
import { Workspace } from '../../store/workspace.ts';
import { listBooks, removeBook } from '../books/books.ts';
import { eraseBook, freeSpace } from '../books/removal.ts';
import { removeModel } from '../models/manage.ts';
import { modelFolders } from '../models/models.ts';
import { unfinishedNames } from '../models/unfinished.ts';

/** It shares only the user's encoders, which are large. */
export function openLab(workspace: Workspace): Workspace {
  return new Workspace(join(workspace.folder, 'experiments'), workspace.encoders);
}

/** Takes the sole right to work on a stage, and returns its release, or nothing if another has it. */
export function tryStage(lab: Workspace, digest: string): (() => void) | undefined {
  return lab.explained(() => {
    const locks = join(lab.folder, 'locks');
    mkdirSync(locks, { recursive: true });
    return tryLock(join(locks, `stage-${digest}`));
  });
}

export function listExperiments(workspace: Workspace): store.StoredExperiment[] {
  const lab = openLab(workspace);
  try {
    return store.selectExperiments(lab.reader);
  } finally {
    lab.close();
  }
}

/** Deletes the stages that no other experiment uses, with their models, and returns their number. */
export async function dropExperiment(workspace: Workspace, name: string): Promise<number> {
  if (!listExperiments(workspace).some((each) => each.name === name)) throw experimentProblems.experimentUnknown(name);
  const lab = openLab(workspace);
  const releases: (() => void)[] = [];
  try {
    const digests = store.selectUnshared(lab.reader, name);
    for (const digest of digests) {
      const release = tryStage(lab, digest);
      if (!release) throw experimentProblems.experimentRunning(name);
      releases.push(release);
    }
    // First, so that a kill leaves no stage that is done but lacks its model.
    lab.write((db) => digests.forEach((digest) => store.reopenStage(db, digest)));
    // An unfinished adaption keeps its base from being removed.
    for (const model of new Set([...unfinishedNames(lab), ...modelFolders(lab).keys()])) {
      if (digests.includes(model)) removeModel(lab, model);
    }
    lab.write((db) => store.deleteExperiment(db, name));
    // A run keeps its own copy of its sentences.
    for (const { id } of listBooks(lab)) {
      removeBook(lab, id);
      eraseBook(lab, id);
    }
    await freeSpace(lab);
    return digests.length;
  } finally {
    for (const release of releases) release();
    lab.close();
  }
}

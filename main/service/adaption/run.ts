// Carries out an adaption run: discovery, the iterations, and teaching. SQLite gets the discovered words and each
// iteration's selections, and then a checkpoint gets its weights; on resuming, whatever is newer is done again.
import { existsSync } from 'node:fs';
import { Adaption } from '../../engine/adaption/algorithm.ts';
import { fractionDone, sizeOfText, teachingShare } from '../../engine/adaption/budget.ts';
import { discoveryOf, discoveryStage } from '../../engine/adaption/discovery-stage.ts';
import type { AdaptionEvent, LossValues } from '../../engine/adaption/events.ts';
import { keptBranch, POLICIES } from '../../engine/adaption/methods.ts';
import { firstState, modelSoFar } from '../../engine/adaption/state.ts';
import { wordsIn } from '../../engine/adaption/teaching/standard.ts';
import { teach } from '../../engine/adaption/teaching/teach.ts';
import { modelProblems } from '../../engine/errors/models.ts';
import { mapValues } from '../../engine/runtime/arrays.ts';
import type { RuntimeOptions } from '../../engine/runtime/compile.ts';
import { writeCheckpoint } from '../../engine/training/checkpoint.ts';
import * as record from '../../store/runs-iterations.ts';
import type { StoredIteration } from '../../store/runs-iterations.ts';
import { type AdaptionRun, deleteRunNamed, finishRun, selectRun } from '../../store/runs.ts';
import type { Workspace } from '../../store/workspace.ts';
import { interimName } from '../models/interim.ts';
import { removeInterim } from '../models/manage.ts';
import { findModel, modelFolders, withCache } from '../models/models.ts';
import { Claim, withClaim } from '../models/unfinished.ts';
import { type Materials, type Outcome, writeAdapted } from './adapted-pack.ts';
import { findGains } from './gains.ts';
import { keepReading } from './kept-reading.ts';
import { followedRun, selectionsOf, storeSelection } from './selections.ts';
import { openMaterials, savedState } from './snapshot.ts';

export interface AdaptProgress {
  /** At `discovered` the words are stored, and an interim model has them if iterations are to follow. */
  phase: AdaptionEvent['phase'] | 'discovering' | 'discovered' | 'teaching';
  iteration: number;
  /** Of the whole run, from 0 to 1. */
  fraction: number;
  /** With `training`: that step's. */
  losses?: LossValues;
  /** With `selected` and `trained`: what has just been stored. */
  summary?: StoredIteration;
}

/** Blocks its thread between events. Leaving the generator pauses the run, and calling it again resumes. */
export async function* runAdaption(
  workspace: Workspace,
  runId: number,
  options: RuntimeOptions = {},
): AsyncGenerator<AdaptProgress> {
  const run = selectRun(workspace.reader, runId);
  if (!run || run.finishedAt) return;
  const claim = new Claim(workspace, run.name);
  try {
    // The model is there already if the last attempt was killed between publishing it and saying so.
    if (!modelFolders(workspace).has(run.name)) yield* adapt(workspace, run, claim, options);
    else if (!findModel(workspace, run.name).adaption) throw modelProblems.nameTaken(run.name);
    claim.clear();
    const gains = await findGains(workspace, run, options);
    removeInterim(workspace, runId);
    workspace.write((db) => finishRun(db, runId, gains));
  } finally {
    claim.release();
  }
  yield { phase: 'done', iteration: record.selectIterations(workspace.reader, runId).length, fraction: 1 };
}

async function* adapt(
  workspace: Workspace,
  run: AdaptionRun,
  claim: Claim,
  options: RuntimeOptions,
): AsyncGenerator<AdaptProgress> {
  const materials = openMaterials(workspace, run);
  const size = sizeOfText(materials.corpus);
  const runtime = { ...options, characters: size.characters };
  const share = teachingShare(size, wordsIn(materials.checked), run.settings);
  let outcome: Outcome | undefined;
  for await (const event of learnBooks(workspace, materials, claim, runtime)) {
    if ('learned' in event) outcome = event;
    else yield { ...event, fraction: event.fraction * (1 - share) };
  }
  if (!outcome) {
    workspace.write((db) => deleteRunNamed(db, run.name));
    throw modelProblems.nothingSelected();
  }
  const finished = share > 0 ? yield* teachStandard(materials, outcome, share, runtime) : outcome;
  claim.publish((folder) => writeAdapted(folder, materials, finished));
  // A taught model is counted with under its taught domain type, which has yet to read the books.
  if (finished.reading?.suitsIndex && !finished.taught) await keepReading(workspace, materials, finished.reading);
}

/** Ends by yielding the outcome, unless the run has nothing to show. */
async function* learnBooks(
  workspace: Workspace,
  materials: Materials,
  claim: Claim,
  options: RuntimeOptions,
): AsyncGenerator<AdaptProgress | Outcome> {
  const { id, settings } = materials.run;
  const isPastDiscovery = record.selectDiscovery(workspace.reader, id) || existsSync(claim.checkpoint);
  if (POLICIES[settings.method].discovers && !isPastDiscovery) yield* discover(workspace, materials, options);
  if (settings.iterations > 0) yield* iterate(workspace, materials, claim, options);
  else yield { learned: record.selectDiscoveredWords(workspace.reader, id) };
}

/** It is this `share` of the run. */
async function* teachStandard(
  { run, source, corpus, checked }: Materials,
  outcome: Outcome,
  share: number,
  options: RuntimeOptions,
): AsyncGenerator<AdaptProgress, Outcome> {
  const { state, learned } = outcome;
  const iteration = state?.subdomains.length ?? 0;
  const newest = state ? modelSoFar(source, state, keptBranch(run.settings), iteration) : source.model;
  const report = (part: number): AdaptProgress => ({ phase: 'teaching', iteration, fraction: 1 - share * (1 - part) });
  return {
    ...outcome,
    taught: yield* teach({ source, corpus, newest, learned }, checked, run.settings, options, report),
  };
}

async function* discover(
  workspace: Workspace,
  materials: Materials,
  options: RuntimeOptions,
): AsyncGenerator<AdaptProgress> {
  const { run, base, source, corpus } = materials;
  const size = sizeOfText(corpus);
  const report = (part: number): AdaptProgress => ({
    phase: 'discovering',
    iteration: 0,
    fraction: fractionDone(size, run.settings, { phase: 'discovering', iteration: 0, part }),
  });
  const followed = followedRun(workspace, run);
  const words = followed
    ? record.selectDiscoveredWords(workspace.reader, followed.id)
    : yield* discoveryStage(
        { ...source, discovery: discoveryOf(base) },
        corpus,
        await withCache(workspace, base, 'S', options),
        report,
      );
  workspace.write((db) => {
    record.saveIteration(db, run.id, { number: 0 });
    record.insertWords(db, run.id, words);
  });
  if (run.settings.iterations > 0 && words.length > 0) publishInterim(workspace, materials);
  yield { ...report(1), phase: 'discovered' };
}

function publishInterim(workspace: Workspace, materials: Materials): void {
  const { id } = materials.run;
  const name = interimName(workspace, materials.run.name);
  const words = record.selectDiscoveredWords(workspace.reader, id);
  withClaim(workspace, name, (claim) => claim.publish((folder) => writeAdapted(folder, materials, { learned: words })));
  const { checksum } = findModel(workspace, name);
  workspace.write((db) => record.saveIteration(db, id, { number: 0, interim: { name, checksum } }));
}

async function* iterate(
  workspace: Workspace,
  materials: Materials,
  claim: Claim,
  options: RuntimeOptions,
): AsyncGenerator<AdaptProgress | Outcome> {
  const { run, base, corpus } = materials;
  const source = { ...materials.source, replay: base.read('replay') };
  const discovered = record.selectDiscoveredWords(workspace.reader, run.id);
  const state = savedState(workspace, run) ?? firstState(source, run.settings, discovered);
  workspace.write((db) => record.deleteIterationsAfter(db, run.id, state.subdomains.length));
  const followed = followedRun(workspace, run);
  const given = followed && selectionsOf(workspace, followed, corpus, source);

  let summary: StoredIteration | undefined;
  let steps: LossValues[] = [];
  for await (const event of new Adaption(source, corpus, state, run.settings, options).run(given)) {
    const { phase, iteration, fraction } = event;
    if (event.phase === 'selected') {
      [summary, steps] = [storeSelection(workspace, run, iteration, event), []];
      yield { phase, iteration, fraction, summary };
    } else if (event.phase === 'training') {
      steps.push(event.losses);
      yield event;
    } else if (event.phase === 'trained') {
      const trained = { ...(summary as StoredIteration), losses: meanOf(steps) };
      workspace.write((db) => record.saveIteration(db, run.id, trained));
      workspace.explained(() => writeCheckpoint(claim.checkpoint, state, { iterations: iteration }));
      yield { phase, iteration, fraction, summary: trained };
    } else if (event.phase !== 'done') {
      yield event;
    } else if (iteration > 0 || discovered.length > 0 || run.taught) {
      yield { learned: event.learned, reading: event.reading, state: iteration > 0 ? state : undefined };
    }
  }
}

function meanOf(steps: LossValues[]): LossValues {
  const mean = (name: keyof LossValues): number =>
    steps.reduce((sum, losses) => sum + (losses[name] ?? 0), 0) / steps.length;
  return mapValues(steps[0], (_, name) => mean(name as keyof LossValues));
}

// Carries out an adaption run. SQLite gets each iteration's selections and words, and then a checkpoint gets its
// weights; on resuming, whatever is newer than the checkpoint is done again.
import { Adaption } from '../../engine/adaption/algorithm.ts';
import type { AdaptionEvent, LossValues } from '../../engine/adaption/events.ts';
import type { RawSentence } from '../../engine/adaption/labelled.ts';
import { keptBranch, lengthOf, networkOf } from '../../engine/adaption/methods.ts';
import { type AdaptionState, firstState, type AdaptionSource, weightsSoFar } from '../../engine/adaption/state.ts';
import { modelProblems } from '../../engine/errors/models.ts';
import { countOf } from '../../engine/network/weight-plan.ts';
import type { LearnedWord } from '../../engine/packs/learned-words.ts';
import { ownWeights, type Pack, writePack } from '../../engine/packs/pack.ts';
import { mapValues } from '../../engine/runtime/arrays.ts';
import type { RuntimeOptions } from '../../engine/runtime/compile.ts';
import { viewOf } from '../../engine/text/view.ts';
import { writeCheckpoint } from '../../engine/training/checkpoint.ts';
import * as record from '../../store/runs-iterations.ts';
import type { StoredIteration } from '../../store/runs-iterations.ts';
import { deleteRunNamed, finishRun, type AdaptionRun, selectRun, selectRunSentences } from '../../store/runs.ts';
import type { Workspace } from '../../store/workspace.ts';
import { findModel, modelFolders } from '../models/models.ts';
import { Claim } from '../models/unfinished.ts';
import { findGains } from './gains.ts';
import { followedRun, selectionsOf, storeSelection } from './selections.ts';
import { openSource, savedState } from './snapshot.ts';

export interface AdaptProgress {
  phase: AdaptionEvent['phase'];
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
  const { base, source } = openSource(workspace, run);
  const corpus = selectRunSentences(workspace.reader, run.id).map(({ text, correctedWords }, number) => ({
    number,
    text,
    correctedWords,
    ...viewOf(text),
  }));
  const state = savedState(workspace, run) ?? firstState(source, run.settings);
  workspace.write((db) => record.deleteIterationsAfter(db, run.id, state.subdomains.length));
  const followed = followedRun(workspace, run);
  const given = followed && selectionsOf(workspace, followed, corpus, source);

  let summary: StoredIteration | undefined;
  let steps: LossValues[] = [];
  const runtime = { ...options, characters: lengthOf(corpus) };
  for await (const event of new Adaption(source, corpus, state, run.settings, runtime).run(given)) {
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
    } else if (iteration > 0) {
      claim.publish((folder) => writeAdapted(folder, base, source, run, corpus, state, event.learned));
    } else {
      workspace.write((db) => deleteRunNamed(db, run.name));
      throw modelProblems.nothingSelected();
    }
  }
}

function meanOf(steps: LossValues[]): LossValues {
  const mean = (name: keyof LossValues): number =>
    steps.reduce((sum, losses) => sum + (losses[name] ?? 0), 0) / steps.length;
  return mapValues(steps[0], (_, name) => mean(name as keyof LossValues));
}

/** An adapted pack is whole in itself, so it outlives any change to its base. */
function writeAdapted(
  folder: string,
  base: Pack,
  source: AdaptionSource,
  run: AdaptionRun,
  corpus: RawSentence[],
  state: AdaptionState,
  learned: LearnedWord[],
): void {
  const { method, without, seed } = run.settings;
  const network = networkOf(run.settings);
  const branch = keptBranch(run.settings);
  const adaption = {
    base: run.base,
    baseChecksum: run.baseChecksum,
    method,
    without,
    selectionsOf: run.settings.selectionsOf,
    network,
    branch: network === 'vanilla' ? undefined : branch,
    parameters: countOf(state.weights),
    books: run.books,
    guidance: {
      entries: source.userWords.dictionary?.length ?? 0,
      rejected: source.userWords.rejected?.length ?? 0,
      correctedSentences: corpus.filter(({ correctedWords }) => correctedWords?.length).length,
    },
    subdomains: state.subdomains.map(({ length }) => length),
  };
  const weights = ownWeights(base.manifest, weightsSoFar(source, state, branch));
  writePack(folder, {
    manifest: { ...base.manifest, training: { ...base.manifest.training, holdsCorpus: false }, seed, adaption },
    parts: { weights, generalLexicon: source.model.generalLexicon, vocabulary: source.vocabulary, learned },
    recipe: run.settings,
  });
}

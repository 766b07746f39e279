// An unfinished adaption as its last checkpoint has it: to go on from, or to tag with.
import { checkBranch } from '../../engine/adaption/checks.ts';
import { TargetLexicon } from '../../engine/adaption/lexicon.ts';
import { keptBranch } from '../../engine/adaption/methods.ts';
import { type AdaptionState, modelSoFar } from '../../engine/adaption/state.ts';
import { modelProblems } from '../../engine/errors/models.ts';
import type { Branch } from '../../engine/network/networks.ts';
import { domainType } from '../../engine/packs/manifest.ts';
import type { Model } from '../../engine/tagging/tagger.ts';
import { viewOf } from '../../engine/text/view.ts';
import { readCheckpoint } from '../../engine/training/checkpoint.ts';
import { selectLabels, selectWords } from '../../store/runs-iterations.ts';
import {
  type AdaptionRun,
  selectRun,
  selectRunChecked,
  selectRunSentences,
  selectRunUserWords,
} from '../../store/runs.ts';
import type { Workspace } from '../../store/workspace.ts';
import { openPack, pinnedName } from '../models/models.ts';
import { checkpointPath } from '../models/unfinished.ts';
import { loadModel } from '../models/weights.ts';
import type { Materials } from './adapted-pack.ts';

interface Snapshot {
  /** How many are finished. */
  iterations: number;
  /** How many they selected. */
  sentences: number;
  /** By default, under the newest domain type and through the branch that the finished model will keep. */
  model(domain?: number, branch?: Branch): Model;
}

export function openMaterials(workspace: Workspace, run: AdaptionRun): Materials {
  const base = openPack(workspace, pinnedName(run.base, run.baseChecksum)).inMemory();
  const source = {
    model: loadModel(workspace, base),
    vocabulary: base.read('vocabulary'),
    userWords: selectRunUserWords(workspace.reader, run.id),
  };
  const corpus = selectRunSentences(workspace.reader, run.id).map(({ text, correctedWords }, number) => ({
    number,
    text,
    correctedWords,
    ...viewOf(text),
  }));
  return { run, base, source, corpus, checked: selectRunChecked(workspace.reader, run.id) };
}

/** There is none before the first iteration ends, nor once the run has. */
export function savedState(workspace: Workspace, run: AdaptionRun): AdaptionState | undefined {
  const checkpoint = readCheckpoint<{ iterations: number }>(checkpointPath(workspace, run.name));
  if (!checkpoint) return undefined;
  const { weights, adam, notes } = checkpoint;
  const words = selectWords(workspace.reader, run.id).filter(({ iteration }) => iteration <= notes.iterations);
  const subdomains = Array.from({ length: notes.iterations }, (_, i) => selectLabels(workspace.reader, run.id, i + 1));
  return { weights, adam, lexicon: new TargetLexicon(words), subdomains };
}

/** The run may be paused, or going on. */
export function openSnapshot(workspace: Workspace, runId: number): Snapshot | undefined {
  const run = selectRun(workspace.reader, runId);
  const state = run && savedState(workspace, run);
  if (!run || !state) return undefined;
  const source = { model: loadModel(workspace, openPack(workspace, run.base)) };
  const iterations = state.subdomains.length;
  const types = Array.from({ length: 1 + iterations }, (_, index) => domainType(index));
  return {
    iterations,
    sentences: state.subdomains.flat().length,
    model(domain = iterations, branch = run.settings.branch) {
      if (!types[domain]) throw modelProblems.unknownDomain(domainType(domain), run.name, types);
      const settings = { ...run.settings, branch };
      checkBranch(settings);
      return modelSoFar(source, state, keptBranch(settings), domain);
    },
  };
}

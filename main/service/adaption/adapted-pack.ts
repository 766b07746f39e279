// The pack that an adaption makes. It is whole in itself, so it outlives any change to its base.
import type { Finish } from '../../engine/adaption/events.ts';
import type { RawSentence } from '../../engine/adaption/labelled.ts';
import { iterationsOf, keptBranch, networkOf } from '../../engine/adaption/methods.ts';
import { type AdaptionSource, type AdaptionState, weightsSoFar } from '../../engine/adaption/state.ts';
import type { TaughtDomain } from '../../engine/adaption/teaching/teach.ts';
import { correctedTrainedOn } from '../../engine/adaption/user-words.ts';
import { countOf } from '../../engine/network/weight-plan.ts';
import { ownWeights } from '../../engine/packs/model.ts';
import { type Pack, writePack } from '../../engine/packs/pack.ts';
import type { Parts } from '../../engine/packs/parts.ts';
import { checksumsOfAll } from '../../engine/packs/studied.ts';
import type { Corpus } from '../../engine/training/source-corpus.ts';
import type { AdaptionRun } from '../../store/runs.ts';
import { coverAll } from '../checking/checked.ts';

/** What the stages of a run work from. */
export interface Materials {
  run: AdaptionRun;
  base: Pack;
  source: Omit<AdaptionSource, 'replay'>;
  corpus: RawSentence[];
  checked: Corpus[];
}

/** What they come to. Without the `state` of any iteration, it is the base model with the words `learned`. */
export interface Outcome extends Finish {
  state?: AdaptionState;
  taught?: TaughtDomain;
}

/** Left out where the run was given nothing of the kind. Discovery reads every checked sentence as it was checked. */
function studiedOf({ run, corpus, checked }: Materials, { state, taught }: Outcome): Pick<Partial<Parts>, 'studied'> {
  const given = corpus.filter(({ correctedWords }) => correctedWords?.length);
  const corrected = [
    ...given.filter(({ text, correctedWords = [] }) => coverAll(text, correctedWords)),
    ...(state ? correctedTrainedOn(corpus, state.subdomains, iterationsOf(run.settings)) : []),
  ];
  const gold = taught ? checked.flatMap(({ sentences }) => sentences) : [];
  if (given.length + gold.length === 0) return {};
  const studied = {
    corrected: checksumsOfAll(corrected.map(({ text }) => text)),
    checked: checksumsOfAll(gold.map((words) => words.map(({ word }) => word).join(''))),
  };
  return { studied };
}

export function writeAdapted(folder: string, materials: Materials, outcome: Outcome): void {
  const { run, base, source, corpus } = materials;
  const { learned, state, taught } = outcome;
  const { method, without, seed, selectionsOf } = run.settings;
  const network = networkOf(run.settings);
  const branch = keptBranch(run.settings);
  const adaption = {
    base: run.base,
    baseChecksum: run.baseChecksum,
    method,
    without,
    selectionsOf,
    network,
    branch: state && network !== 'vanilla' ? branch : undefined,
    parameters: state && countOf(state.weights),
    books: run.books,
    guidance: {
      entries: source.userWords.dictionary?.length ?? 0,
      rejected: source.userWords.rejected?.length ?? 0,
      correctedSentences: corpus.filter(({ correctedWords }) => correctedWords?.length).length,
    },
    subdomains: state?.subdomains.map(({ length }) => length) ?? [],
    taught: taught?.description,
  };
  const trained = state && { weights: ownWeights(base.manifest, weightsSoFar(source, state, branch)) };
  writePack(folder, {
    manifest: { ...base.manifest, training: { ...base.manifest.training, holdsCorpus: false }, seed, adaption },
    copied: { from: base, parts: ['generalLexicon', 'vocabulary', ...(trained ? [] : (['weights'] as const))] },
    parts: {
      ...trained,
      learned,
      ...studiedOf(materials, outcome),
      ...(taught && { taughtWeights: taught.weights, taughtWords: taught.words }),
    },
    recipe: state ? run.settings : { ...run.settings, iterations: 0 },
  });
}

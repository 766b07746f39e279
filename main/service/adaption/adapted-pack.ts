// The pack that an adaption makes. It is whole in itself, so it outlives any change to its base.
import type { RawSentence } from '../../engine/adaption/labelled.ts';
import { keptBranch, networkOf } from '../../engine/adaption/methods.ts';
import { type AdaptionSource, type AdaptionState, weightsSoFar } from '../../engine/adaption/state.ts';
import { countOf } from '../../engine/network/weight-plan.ts';
import type { LearnedWord } from '../../engine/packs/learned-words.ts';
import { ownWeights, type Pack, writePack } from '../../engine/packs/pack.ts';
import type { AdaptionRun } from '../../store/runs.ts';

/** What both stages of a run work from. */
export interface Materials {
  run: AdaptionRun;
  base: Pack;
  source: Omit<AdaptionSource, 'replay'>;
  corpus: RawSentence[];
}

/** Without the `state` of any iteration, the pack is the base model with the words `learned`. */
export function writeAdapted(
  folder: string,
  { run, base, source, corpus }: Materials,
  learned: LearnedWord[],
  state?: AdaptionState,
): void {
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
  };
  const trained = state && { weights: ownWeights(base.manifest, weightsSoFar(source, state, branch)) };
  writePack(folder, {
    manifest: { ...base.manifest, training: { ...base.manifest.training, holdsCorpus: false }, seed, adaption },
    copied: { from: base, parts: ['generalLexicon', 'vocabulary', ...(trained ? [] : (['weights'] as const))] },
    parts: { ...trained, learned },
    recipe: state ? run.settings : { ...run.settings, iterations: 0 },
  });
}

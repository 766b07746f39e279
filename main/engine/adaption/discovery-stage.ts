// The stage before the iterations: it starts L_tgt with the words found in the raw text, and trains nothing.
import { discoverWords, type DiscoverySource } from '../discovery/discover.ts';
import { type DiscoveryWeights, UNFITTED } from '../packs/discovery-weights.ts';
import type { LearnedWord } from '../packs/learned-words.ts';
import type { Pack } from '../packs/pack.ts';
import type { RuntimeOptions } from '../runtime/compile.ts';
import { Tagger } from '../tagging/tagger.ts';
import type { RawSentence } from './labelled.ts';
import type { AdaptionSource } from './state.ts';
import { verdictsOf } from './user-words.ts';

/** A pack of format 1 has the priors alone. */
export const discoveryOf = (base: Pack): DiscoveryWeights =>
  base.has('discovery') ? base.read('discovery') : UNFITTED;

/** Yields `report` of the part done, and returns the words as iteration 0's, less those that the user rejected. */
export async function* discoveryStage<Event>(
  { model, vocabulary, discovery, userWords }: DiscoverySource & Omit<AdaptionSource, 'replay'>,
  corpus: RawSentence[],
  options: RuntimeOptions,
  report: (part: number) => Event,
): AsyncGenerator<Event, LearnedWord[]> {
  const { rejected } = verdictsOf(corpus, userWords);
  const tagger = new Tagger({ ...model, wordWeight: 1 }, options);
  tagger.useWords(userWords);
  try {
    const search = discoverWords(corpus, tagger, { model, vocabulary, discovery });
    for (;;) {
      const { done, value } = await search.next();
      if (done)
        return value
          .filter(({ symbols }) => !rejected.has(symbols))
          .map(({ word, symbols, tag, kind, count }) => ({
            word,
            symbols,
            tag,
            kind,
            count,
            iteration: 0,
            trusted: true,
          }));
      yield report(value);
    }
  } finally {
    await tagger.close();
  }
}

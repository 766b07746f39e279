// Which words may join L_tgt, besides by being among the top K.
import { discoverWords } from '../discovery/discover.ts';
import { isDiscoverable } from '../discovery/repeats.ts';
import type { Tagger } from '../tagging/tagger.ts';
import type { RawSentence } from './labelled.ts';
import type { Proposal, TargetLexicon } from './lexicon.ts';
import type { AdaptionSource } from './state.ts';
import { verdictsOf } from './user-words.ts';

export class Vetting {
  private readonly source: AdaptionSource;
  private readonly corpus: RawSentence[];
  private readonly verdicts: ReturnType<typeof verdictsOf>;
  /** What discovery searches: the whole corpus, or nothing. */
  private readonly searched: string;

  constructor(source: AdaptionSource, corpus: RawSentence[], discovers: boolean) {
    this.source = source;
    this.corpus = corpus;
    this.verdicts = verdictsOf(corpus, source.userWords);
    this.searched = discovers ? corpus.map(({ symbols }) => symbols).join('\n') : '';
  }

  /** The words found in the raw text, less those that the user rejected. It yields `report` of the part done. */
  async *discover<Event>(
    tagger: Tagger,
    report: (part: number) => Event,
  ): AsyncGenerator<Event, Omit<Proposal, 'weight'>[]> {
    const { model, vocabulary } = this.source;
    try {
      const search = discoverWords(this.corpus, tagger, model, vocabulary);
      for (;;) {
        const { done, value } = await search.next();
        if (done) return value.filter(({ symbols }) => !this.verdicts.rejected.has(symbols));
        yield report(value);
      }
    } finally {
      await tagger.close();
    }
  }

  /** Less what the user rejected, and what discovery turned down unless the user vouches for it. */
  admissible(proposals: Proposal[], lexicon: TargetLexicon): Proposal[] {
    const { searched, verdicts } = this;
    const trusted = lexicon.trusted;
    const wasTurnedDown = (word: string): boolean =>
      isDiscoverable(word) &&
      !trusted.has(word) &&
      !verdicts.vouched.has(word) &&
      searched.indexOf(word) !== searched.lastIndexOf(word);
    return proposals.filter(({ symbols }) => !verdicts.rejected.has(symbols) && !wasTurnedDown(symbols));
  }
}

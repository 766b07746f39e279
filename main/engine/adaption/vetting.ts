// Which words may join L_tgt, besides by being among the top K.
import { isDiscoverable } from '../discovery/repeats.ts';
import type { RawSentence } from './labelled.ts';
import type { Proposal, TargetLexicon } from './lexicon.ts';
import type { AdaptionSource } from './state.ts';
import { verdictsOf } from './user-words.ts';

export class Vetting {
  private readonly verdicts: ReturnType<typeof verdictsOf>;
  /** What discovery searches: the whole corpus, or nothing. */
  private readonly searched: string;

  constructor(source: AdaptionSource, corpus: RawSentence[], discovers: boolean) {
    this.verdicts = verdictsOf(corpus, source.userWords);
    this.searched = discovers ? corpus.map(({ symbols }) => symbols).join('\n') : '';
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

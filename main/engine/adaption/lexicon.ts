import { type LearnedWord, trustedWords } from '../packs/learned-words.ts';
import type { TrustedWords } from '../tagging/listed-words.ts';
import { tally } from '../tally.ts';
import type { Tagging } from '../text/tokens.ts';
import type { View } from '../text/view.ts';
import type { Labelled } from './labelled.ts';

type Pair = Pick<LearnedWord, 'symbols' | 'tag'>;

/** An OOV word-tag pair that the model proposed. */
export interface Proposal extends Omit<LearnedWord, 'kind' | 'iteration' | 'trusted'> {
  /** Its frequency, each occurrence discounted by its sentence's confidence. */
  weight: number;
}

const keyOf = ({ symbols, tag }: Pair): string => `${symbols} ${tag}`;

/** The weightiest first. */
export function proposalsOf(corpus: Labelled[]): Proposal[] {
  const proposals = new Map<string, Proposal>();
  for (const { words, confidence } of corpus) {
    for (const { oov, ...word } of words) {
      if (!oov) continue;
      const proposal = proposals.get(keyOf(word)) ?? { ...word, count: 0, weight: 0 };
      proposals.set(keyOf(word), proposal);
      proposal.count++;
      proposal.weight += confidence;
    }
  }
  return [...proposals.values()].sort((a, b) => b.weight - a.weight);
}

/** L_tgt */
export class TargetLexicon {
  private readonly pairs: Map<string, LearnedWord>;

  constructor(words: LearnedWord[] = []) {
    this.pairs = new Map(words.map((word) => [keyOf(word), word]));
  }

  get words(): LearnedWord[] {
    return [...this.pairs.values()];
  }

  get trusted(): TrustedWords {
    return trustedWords(this.words);
  }

  has(pair: Pair): boolean {
    return this.pairs.has(keyOf(pair));
  }

  /** Returns the pairs that are new. They are not input to the network. */
  unite(proposals: Omit<Proposal, 'weight'>[], iteration: number): LearnedWord[] {
    const added = proposals
      .filter((proposal) => !this.has(proposal))
      .map(({ word, symbols, tag, count }) => ({ word, symbols, tag, count, iteration, trusted: false }));
    this.add(added);
    return added;
  }

  add(words: LearnedWord[]): void {
    for (const word of words) this.pairs.set(keyOf(word), word);
  }

  remove(words: LearnedWord[]): void {
    for (const word of words) this.pairs.delete(keyOf(word));
  }

  /** The lexicon with each pair's count in these readings of the corpus, the commonest first. */
  countedIn(corpus: View[], taggings: Tagging[]): LearnedWord[] {
    const counts = new Map<string, number>();
    corpus.forEach(({ symbols, starts, ends }, i) => {
      let next = 0;
      for (const { start, end, tag } of taggings[i].tokens) {
        const first = starts.indexOf(start, next);
        next = ends.indexOf(end, first) + 1;
        tally(counts, keyOf({ symbols: symbols.slice(first, next), tag }));
      }
    });
    return this.words
      .map((word) => ({ ...word, count: counts.get(keyOf(word)) ?? 0 }))
      .sort((a, b) => b.count - a.count || (keyOf(a) < keyOf(b) ? -1 : 1));
  }
}

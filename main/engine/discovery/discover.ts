// Finds a book's own words, which a model may never propose, in its raw text. Each string is decided once.
import type { DiscoveryWeights } from '../packs/discovery-weights.ts';
import type { ViewedSentence } from '../tagging/listed-words.ts';
import { isUnfamiliar } from '../text/vocabulary.ts';
import { candidatesIn, type Knowledge } from './candidates.ts';
import { Clerk, hopefulsAmong } from './dossier.ts';
import { Survey, type Surveyor } from './survey.ts';
import { type Verdict, verdictOn } from './verdict.ts';

export interface Discovered extends Verdict {
  word: string;
  symbols: string;
  /** How often it stands outside any longer discovered word. */
  count: number;
}

export interface DiscoverySource extends Knowledge {
  discovery: DiscoveryWeights;
}

type Decided = Omit<Discovered, 'count'> & { offsets: number[] };

const AT_ONCE = 1024;
/** How much of the work is done, roughly, once the model has read the text, and once the hopeful strings are known. */
const [READ, LOOKED] = [0.75, 0.9];
/** A word must stand free at least this often, and at this share of its occurrences, or it is only a piece of others. */
const FREE = { count: 2, share: 0.02 };

/** Yields the fraction done, and returns the words, the commonest first. */
export async function* discoverWords(
  corpus: readonly ViewedSentence[],
  tagger: Surveyor,
  source: DiscoverySource,
): AsyncGenerator<number, Discovered[]> {
  const { model, vocabulary, discovery } = source;
  const survey = new Survey(corpus);
  for await (const part of survey.read(tagger)) yield READ * part;

  yield READ;
  const hopefuls = hopefulsAmong(candidatesIn(survey, source), discovery.hopeful);
  const clerk = new Clerk(survey, model.tags, hopefuls, discovery);
  const words: Decided[] = [];
  for (const [done, hopeful] of hopefuls.entries()) {
    if (done % AT_ONCE === 0) yield LOOKED + ((1 - LOOKED) * done) / hopefuls.length;
    const { symbols, offsets } = hopeful;
    const verdict = verdictOn(clerk.dossierOf(hopeful), discovery, model.tags);
    // A word that the model knows well is listed only as a name.
    if (verdict && (verdict.kind || isUnfamiliar(symbols, vocabulary)))
      words.push({ ...verdict, word: survey.spelling(offsets[0], symbols.length), symbols, offsets });
  }
  return withoutPieces(words, survey.text.length).sort((a, b) => b.count - a.count);
}

/** Takes the words from the longest down, leaving out those that hardly occur but inside one already taken. */
export function withoutPieces(words: Decided[], textLength: number): Discovered[] {
  /** For each offset, the furthest end of a word taken that covers it. */
  const reach = new Int32Array(textLength);
  return words
    .toSorted((a, b) => b.symbols.length - a.symbols.length)
    .flatMap(({ offsets, ...word }) => {
      const { length } = word.symbols;
      const count = offsets.filter((offset) => reach[offset] < offset + length).length;
      if (count < Math.max(FREE.count, FREE.share * offsets.length)) return [];
      for (const offset of offsets) {
        for (let t = offset; t < offset + length; t++) reach[t] = Math.max(reach[t], offset + length);
      }
      return { ...word, count };
    });
}

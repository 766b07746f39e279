// Finds a book's own words, which a model may never propose, in its raw text.
import type { ViewedSentence } from '../tagging/listed-words.ts';
import type { Model, Tagger } from '../tagging/tagger.ts';
import type { NameKind } from '../text/name-kinds.ts';
import { isProperNoun } from '../text/upos.ts';
import type { Vocabulary } from '../text/vocabulary.ts';
import { type Candidate, candidatesIn, completionsAmong, PRIOR, speaksForWord } from './evidence.ts';
import { Survey } from './survey.ts';
import { type Tried, tryOut } from './trial.ts';

export interface Discovered {
  word: string;
  symbols: string;
  tag: string;
  /** Only for a name, or a title that stands for one person. */
  kind?: NameKind;
  /** How often it stands outside any longer discovered word. */
  count: number;
}

const AT_ONCE = 512;
/** Of the work, roughly. The rest is trials. */
const SURVEY_SHARE = 0.75;
/** A word must stand free at least this often, and at this share of its occurrences, or it is only a piece of others. */
const FREE = { count: 2, share: 0.02 };
const MOSTLY = 0.5;

/** Yields the fraction done, and returns the words, the commonest first. */
export async function* discoverWords(
  corpus: readonly ViewedSentence[],
  tagger: Tagger,
  { tags, discovery }: Pick<Model, 'tags' | 'discovery'>,
  vocabulary: Vocabulary,
): AsyncGenerator<number, Discovered[]> {
  const survey = new Survey(corpus);
  for (let done = 0; done < corpus.length; done += AT_ONCE) {
    yield (SURVEY_SHARE * done) / corpus.length;
    for (const reading of await tagger.read(corpus.slice(done, done + AT_ONCE))) survey.add(reading);
  }

  const candidates = candidatesIn(survey, vocabulary);
  const weights = { ...PRIOR, ...discovery };
  const completions = completionsAmong(candidates, weights);
  const isWord = ({ symbols, evidence }: Candidate): boolean =>
    completions.has(symbols) || speaksForWord(evidence, weights);
  const hopeful = candidates.filter(isWord);
  const accepted: Tried[] = [];
  for (let done = 0; done < hopeful.length; done += AT_ONCE) {
    yield SURVEY_SHARE + ((1 - SURVEY_SHARE) * done) / hopeful.length;
    const tried = await tryOut(hopeful.slice(done, done + AT_ONCE), survey, tagger, tags);
    accepted.push(...tried.filter(isWord));
  }
  const words = withoutPhrases(accepted, survey.aloneness());
  return withoutPieces(words, survey.text.length).sort((a, b) => b.count - a.count);
}

/** Less each that is a name and then a word, such as a verb of saying, if both of those mostly go their own way. */
export function withoutPhrases(words: Tried[], aloneness: Map<string, number>): Tried[] {
  const counts = new Map(words.map(({ symbols, offsets }) => [symbols, offsets.length]));
  const names = new Set(words.filter(({ tag }) => isProperNoun(tag)).map(({ symbols }) => symbols));
  return words.filter(({ symbols, offsets }) => {
    const isFree = (part: string): boolean =>
      (part.length > 1 ? 1 - offsets.length / (counts.get(part) ?? 1) : (aloneness.get(part) ?? 0)) > MOSTLY;
    for (let cut = 2; cut < symbols.length; cut++) {
      const [name, rest] = [symbols.slice(0, cut), symbols.slice(cut)];
      if (names.has(name) && isFree(name) && isFree(rest)) return false;
    }
    return true;
  });
}

/** Takes the words from the longest down, leaving out those that hardly occur but inside one already taken. */
export function withoutPieces(words: Tried[], textLength: number): Discovered[] {
  /** For each offset, the furthest end of a word taken that covers it. */
  const reach = new Int32Array(textLength);
  return words
    .toSorted((a, b) => b.symbols.length - a.symbols.length)
    .flatMap(({ word, symbols, tag, offsets }) => {
      const { length } = symbols;
      const count = offsets.filter((offset) => reach[offset] < offset + length).length;
      if (tag === undefined || count < Math.max(FREE.count, FREE.share * offsets.length)) return [];
      for (const offset of offsets) {
        for (let t = offset; t < offset + length; t++) reach[t] = Math.max(reach[t], offset + length);
      }
      return { word, symbols, tag, count };
    });
}

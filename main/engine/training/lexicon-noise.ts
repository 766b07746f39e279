// A lexicon fits the source corpus better than it will fit a novel, and the source has no learned words at all.
// Training therefore sees lexicons made imperfect, so that the model uses them without trusting them blindly.
import type { Random } from '../random.ts';
import type { Match, WordMatch, WordList } from '../tagging/word-list.ts';
import { spansOf } from '../text/labels.ts';
import { hasContent } from '../text/view.ts';
import { RARE, type Vocabulary } from '../text/vocabulary.ts';
import type { Example } from './examples.ts';

const DROP = { rareWord: 0.25, other: 0.02 };
/** The share of sentences that are read as if some words had been learned. */
const WITH_LEARNED = 0.6;
/** In those, how often each kind of string is taken for a learned word. */
const LEARN = { rareWord: 0.6, commonWord: 0.02, partOfRareWord: 0.06, rareWordAndNeighbour: 0.02, anyMatch: 0.005 };

/** A rare word stands in for one that the source doesn't have. */
const isRare = (word: string, vocabulary: Vocabulary): boolean =>
  word.length > 1 && (vocabulary.get(word) ?? 0) <= RARE;

/** The general lexicon's matches, less some, above all of the sentence's rare words. */
export function generalMatches(
  example: Example,
  lexicon: WordList,
  vocabulary: Vocabulary,
  random: Random,
): WordMatch[] {
  const wordEnds = new Map(spansOf(example.labels).map(({ start, end }) => [start, end]));
  return lexicon.matches(example.symbols).filter(([start, end]) => {
    const isRareWord = wordEnds.get(start) === end && isRare(example.symbols.slice(start, end), vocabulary);
    return end - start === 1 || !random.chance(isRareWord ? DROP.rareWord : DROP.other);
  });
}

/** What adaption might have learned, had this sentence been in a book: most rare words, and its usual mistakes. */
export function imaginedMatches(example: Example, general: Match[], vocabulary: Vocabulary, random: Random): Match[] {
  if (!random.chance(WITH_LEARNED)) return [];
  const { symbols, labels } = example;
  const matches = general.filter(() => random.chance(LEARN.anyMatch));
  for (const { start, end } of spansOf(labels)) {
    const rare = isRare(symbols.slice(start, end), vocabulary);
    if (random.chance(rare ? LEARN.rareWord : LEARN.commonWord)) matches.push([start, end]);
    if (!rare) continue;
    if (random.chance(LEARN.partOfRareWord)) matches.push(random.chance(0.5) ? [start + 1, end] : [start, end - 1]);
    if (random.chance(LEARN.rareWordAndNeighbour))
      matches.push(random.chance(0.3) ? [start - 1, end] : [start, end + 1]);
  }
  const isPlausible = ([start, end]: Match): boolean =>
    end - start > 1 &&
    start >= 0 &&
    end <= symbols.length &&
    hasContent(symbols[start]) &&
    hasContent(symbols[end - 1]);
  return matches.filter(isPlausible);
}

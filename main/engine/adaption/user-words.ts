// What the user's corrections and lists mean to an adaption.
import { tally } from '../tally.ts';
import type { UserWords, CorrectedWord } from '../text/tokens.ts';
import { viewOf } from '../text/view.ts';
import type { RawSentence } from './labelled.ts';

type Corrected = { text: string; correctedWords?: readonly CorrectedWord[] };

/** The characters of corrected sentences that an iteration trains on, at most. */
const MOST_CORRECTED = 6000;

const settledWords = ({ text, correctedWords = [] }: Corrected): string[] =>
  correctedWords.map(({ start, end }) => text.slice(start, end));

/** Returns a function to call on sentences in turn. It says how many so far have shown the sentence's rarest corrected word. */
export function correctionCounter(): (sentence: Corrected) => number {
  const seen = new Map<string, number>();
  return (sentence) => {
    const words = [...new Set(settledWords(sentence))];
    for (const word of words) tally(seen, word);
    return Math.min(...words.map((word) => seen.get(word) ?? 0));
  };
}

/** A sentence for each corrected word before a second for any, so that a name fixed everywhere crowds nothing out. */
export function correctedSample(corpus: RawSentence[], part: number): RawSentence[] {
  const corrected = corpus.filter(({ correctedWords }) => correctedWords?.length);
  const first = Math.floor(part * corrected.length); // Each iteration starts at another part of the text.
  const count = correctionCounter();
  let room = MOST_CORRECTED;
  return [...corrected.slice(first), ...corrected.slice(0, first)]
    .map((sentence) => ({ sentence, rank: count(sentence) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ sentence }) => sentence)
    .filter(({ symbols }) => (room -= symbols.length) >= 0);
}

/** The corrected sentences that these iterations, of so many `planned`, trained on. */
export function correctedTrainedOn(
  corpus: RawSentence[],
  subdomains: { sentence: number }[][],
  planned: number,
): RawSentence[] {
  return subdomains
    .flatMap((selected, i) => [
      ...correctedSample(corpus, i / planned),
      ...selected.map(({ sentence }) => corpus[sentence]),
    ])
    .filter(({ correctedWords }) => correctedWords?.length);
}

/** In the model's view: the words that the user rejected, and those that the user entered or corrected. */
export function verdictsOf(
  corpus: RawSentence[],
  { dictionary = [], rejected = [] }: UserWords,
): Record<'rejected' | 'vouched', Set<string>> {
  const viewed = (words: Iterable<string>): Set<string> =>
    new Set(Array.from(new Set(words), (word) => viewOf(word).symbols));
  return {
    rejected: viewed(rejected),
    vouched: viewed([...dictionary.map(({ word }) => word), ...corpus.flatMap(settledWords)]),
  };
}

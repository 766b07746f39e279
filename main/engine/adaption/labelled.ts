import type { ViewedSentence } from '../tagging/listed-words.ts';
import type { WordSpan } from '../text/labels.ts';
import { isOutOfVocabulary, type Vocabulary } from '../text/vocabulary.ts';

/** A sentence of the raw corpus. */
export interface RawSentence extends ViewedSentence {
  /** Its number in the corpus. */
  number: number;
}

export interface LabelledWord {
  word: string;
  symbols: string;
  tag: string;
  /** Whether it is out of the source's vocabulary. */
  oov: boolean;
}

/** An instance (X̂, Ŷ) of D̂_i. */
export interface Labelled {
  sentence: RawSentence;
  labels: Uint16Array;
  words: LabelledWord[];
  /** log p(Ŷ|X̂) */
  logProbability: number;
  /** What C_conf tests: the probability, or the same normalised for length. */
  confidence: number;
}

export function wordsOf(
  sentence: RawSentence,
  reading: { words: WordSpan[] },
  tags: string[],
  vocabulary: Vocabulary,
): LabelledWord[] {
  return reading.words.map(({ start, end, tag }) => {
    const symbols = sentence.symbols.slice(start, end);
    const word = sentence.text.slice(sentence.starts[start], sentence.ends[end - 1]);
    return { word, symbols, tag: tags[tag], oov: isOutOfVocabulary(symbols, vocabulary) };
  });
}

import type { Span, StringIndex } from './offsets.ts';

/** A word and its tag. A corpus that is only segmented has the empty tag throughout. */
export interface TaggedWord {
  word: string;
  tag: string;
}

/** A word found by the tagger. `word` is `sentence.slice(start, end)`. */
export interface Token extends TaggedWord, Span<StringIndex> {
  /** The probability of this word with this tag, over all readings of the sentence. */
  confidence: number;
  /** About how probable it is that this is one word, under any tag. */
  cutConfidence: number;
}

/** A soft entry guides the model, and gives its tag wherever it is cut as a word. A forced one is always a word. */
export interface DictionaryEntry {
  word: string;
  tag?: string;
  force: boolean;
}

/** The user's lists. Either script matches both, and a tag that the model lacks is ignored. */
export interface UserWords {
  dictionary?: readonly DictionaryEntry[];
  /** Learned words that the model must do without. */
  rejected?: readonly string[];
}

/** `sentence.slice(start, end)` is one word, whatever the model, the dictionary or white space would say. */
export interface CorrectedWord extends Span<StringIndex> {
  tag?: string;
  /** The tag stands even if the model lacks it, as in a book that came tagged. */
  keepsTag?: true;
  /** It came with the book's file, and is no correction of the user's. */
  given?: true;
}

export interface Tagging {
  /** They cover the sentence but for its white space, which always separates words. */
  tokens: Token[];
  /** log p(Y|X) of the whole reading. */
  logProbability: number;
}

/** What the rest of the product needs of a model with a chosen domain type. */
export interface SentenceTagger {
  /** How many characters to give it at once: enough to fill its batches, and few enough for a second or two. */
  readonly batchCharacters?: number;
  /** One result a sentence, in order. Sentences may be of any length, and calls may overlap. */
  tag(sentences: readonly string[], correctedWords?: readonly (readonly CorrectedWord[])[]): Promise<Tagging[]>;
}

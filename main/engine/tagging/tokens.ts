/** A word and its tag. A corpus that is only segmented has the empty tag throughout. */
export interface TaggedWord {
  word: string;
  tag: string;
}

/** A word found by the tagger. `word` is `sentence.slice(start, end)`: these offsets count UTF-16 units. */
export interface Token extends TaggedWord {
  start: number;
  end: number;
  /** The probability of this word with this tag, over all readings of the sentence. */
  confidence: number;
}

export interface Tagging {
  /** They cover the sentence but for its white space, which always separates words. */
  tokens: Token[];
  /** log p(Y|X) of the whole reading. */
  logProbability: number;
}

/** What the rest of the product needs of a model with a chosen domain type. */
export interface SentenceTagger {
  /** One result a sentence, in order. Sentences may be of any length; a few hundred a call is efficient. */
  tag(sentences: readonly string[]): Promise<Tagging[]>;
}

// What the network reads: B rows of T characters. A row holds whole sentences end to end, none of which sees
// another. Each padding position is a sentence of its own that no loss counts.

/** Pairs of neighbouring characters are hashed to so many numbers. 0 stands for none. */
export const BIGRAMS = 2 ** 16;

export interface Batch<T> extends Partial<Packing<T>> {
  /** [B, T] indices into the alphabet. */
  symbols: T;
  /** [B, T] the bigram that ends at each character. */
  bigramsBefore: T;
  /** [B, T] The one that starts there. */
  bigramsAfter: T;
  /** [B, T] offsets from the start of the sentence. */
  positions: T;
  /** [B, T, F] */
  lexiconFeatures: T;
}

/** Where the sentences lie, their marks included. Tagging does without it: there, a row is exactly one sentence. */
export interface Packing<T> {
  /** [B, T] 1 where a sentence starts. */
  first: T;
  /** [B, T] 1 where it ends. */
  last: T;
  /** [B, T, T] 1 where two positions are of one sentence. */
  sameSentence: T;
}

export interface LabelledBatch<T> extends Required<Batch<T>> {
  /** [B, T] 1 on a sentence's first character, and on marks and padding, which the CRF reads one at a time. */
  opens: T;
  /** [B, T] The same for its last character. */
  closes: T;
  /** [B, T] 0 on marks and padding. */
  real: T;
  /** [B, T, L] the right label, one-hot; all 0 on padding. */
  gold: T;
  /** [L, L] how often the right labels take each transition. */
  goldTransitions: T;
  /** [B, T, H] multiplies the encoder's output. Randomness is an input, so that a step is a pure function. */
  dropout: T;
}

export interface LanguageBatch<T> extends Required<Batch<T>> {
  /** [B, T, C] the class of the next character, one-hot; all 0 where a sentence ends. */
  next: T;
  /** [B, T, C] The same for the character before. */
  previous: T;
}

export interface MixedBatch<T> extends LabelledBatch<T> {
  /** [B, D] each row's domain type, one-hot. */
  domain: T;
  /** [D] 1 for the domain types that exist so far. */
  knownDomains: T;
  /** [B, T, H] standard normal, for the variational sample. Empty if the network takes none. */
  noise: T;
  /** λ₁ and λ₂ of equation 5, which follow one schedule. */
  lambda: T;
}

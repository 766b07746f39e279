// What the Domains screen finds out about an adapted model and a book.
import type { Chapter, Span } from './books.ts';
import type { Difference } from './results.ts';

/** Where the adapted model reads a book otherwise than its base. Words are counted in the adapted model's reading. */
export interface Changes {
  words: number;
  sameWords: number;
  sameWordsAndTags: number;
  /** False if the two have different tag sets, so that only their cuts are compared. */
  withTags: boolean;
  /** All of them, the commonest first. Each has the adapted model's reading, then the base's. */
  differences: Difference[];
}

/** Which sentences each iteration selected, in stretches of the book of equal length. */
export interface SubdomainMap {
  stretches: (Span & { sentences: number })[];
  /** How many of each stretch's sentences each has. Empty if the run is not here, or did not read this book. */
  subdomains: { type: string; counts: number[] }[];
}

/** Of some words, less punctuation. */
export interface Doubtfulness {
  words: number;
  /** How many of them the model itself expects to have cut or tagged wrongly. */
  doubt: number;
}

export interface Difficulty {
  prose: Doubtfulness;
  verse: Doubtfulness;
  chapters: (Chapter & Record<'prose' | 'verse', Doubtfulness>)[];
  /** The hardest first. */
  poems: (Span & Doubtfulness & { chapter: number; opening: string })[];
}

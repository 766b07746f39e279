// Books, and their text as the Reader shows it. Offsets count code points of a book's text.
import type { Chapter } from '../engine/text/chapters.ts';
import type { Span, StringIndex } from '../engine/text/offsets.ts';
import type { PassageKind } from '../engine/text/passage-kinds.ts';
import type { Book } from '../store/books.ts';
import type { Wording } from './problem.ts';
import type { TaggedWord } from './results.ts';

export type { Book, Chapter, Span, StringIndex };
export { MAX_SURVEYED_CHARACTERS } from '../engine/formats/limits.ts';
export { overlap } from '../engine/text/spans.ts';

export interface RemovedBook extends Pick<Book, 'id' | 'name'> {
  /** Until it is erased. */
  daysLeft: number;
}

export interface Preview {
  encoding: string;
  characters: number;
  paragraphs: string[];
  warnings: Wording[];
  /** On how it was read, where nothing went wrong. */
  remarks: Wording[];
}

/** A passage that the user has left out, or may want to. */
export interface Passage extends Span {
  kind: PassageKind | 'chosen';
  opening: string;
  excluded: boolean;
}

/** Its own span counts UTF-16 units of its sentence. */
export interface ReadWord extends TaggedWord, Span<StringIndex> {
  /** Where its sentence starts. */
  sentence: number;
  /** Where it starts in the book. */
  offset: number;
  confidence: number;
  corrected: boolean;
  /** How the base model reads these characters, if it reads them otherwise. */
  before?: TaggedWord[];
}

/** A paragraph, or as much of it as lies on one page and is excluded or included throughout. */
export interface ReadParagraph extends Span {
  words: ReadWord[];
  isHeading: boolean;
  excluded: boolean;
}

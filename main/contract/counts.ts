// What counting and searching find. A text's `words` never include punctuation: they are the denominator of its rates.
import type { Span } from '../engine/text/offsets.ts';
import type { Part, Subcorpus } from '../store/subcorpora.ts';
import type { SavedGroup } from '../store/word-groups.ts';
import type { TaggedWord } from './results.ts';

export type { SavedGroup, Subcorpus };

/** Its chapters are numbered by today's headings. It is `partial` if it begins or ends within one. */
export interface ShownPart extends Part {
  partial?: boolean;
}

export interface ShownSubcorpus extends Subcorpus {
  parts: ShownPart[];
}

/** Every rate is for this many words. */
export const RATE_BASE = 10_000;

export const rateOf = (count: number, words: number): number => (words === 0 ? 0 : (count / words) * RATE_BASE);

/** An `outdated` index is whole, but the dictionary or a correction has changed since. */
export type IndexState = 'current' | 'outdated' | 'unfinished';

export interface Item {
  /** A group's name is in braces. Empty in a list of tags. */
  word: string;
  /** Empty in a list of words alone. */
  tag: string;
  /** The written words that count as this one, if they are a group or more than one. The commonest first. */
  forms: string[];
  /** What finds it in a concordance. */
  search: string;
}

export interface Frequencies {
  words: number;
  rows: (Item & { count: number })[];
}

export interface Keywords {
  words: number;
  referenceWords: number;
  rows: (Item & { count: number; referenceCount: number; logLikelihood: number; logRatio: number })[];
}

export interface Collocates {
  hits: number;
  rows: (Item & { together: number; count: number; logDice: number })[];
}

interface Location extends Span {
  bookId: number;
  book: string;
  chapter: number;
}

/** A chapter or a slice of the text, with a count for each term. */
export interface Section extends Location {
  title: string;
  words: number;
  counts: number[];
}

export interface Distribution {
  words: number;
  terms: string[];
  totals: number[];
  rows: Section[];
}

export interface ConcordanceLine extends Location {
  left: TaggedWord[];
  hit: TaggedWord[];
  right: TaggedWord[];
  /** From the set of labels that was asked for. */
  label?: string;
}

export interface HitCount {
  hits: number;
  words: number;
}

export interface OtherCuts {
  /** Whether the search spells out its characters, and they are few enough. */
  applies: boolean;
  occurrences: number;
  rows: { words: string[]; count: number; search: string }[];
}

/** With one page of its rows, and the number of them all. */
export type Paged<Table> = Table & { total: number };

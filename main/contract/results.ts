// What evaluating and comparing find.
import type { CorpusPreview } from '../engine/formats/corpus.ts';
import type { Interval, Lead } from '../engine/scoring/intervals.ts';
import type { Figures, Scores } from '../engine/scoring/scores.ts';
import type { Span, StringIndex } from '../engine/text/offsets.ts';
import type { TaggedWord } from '../engine/text/tokens.ts';
import type { Site } from '../store/corrections.ts';

export type { CorpusPreview, TaggedWord };

/** A word that may be singled out, because readings differ on it or because it is new. */
export interface MarkedWord extends TaggedWord {
  marked: boolean;
}

/** A learned word, and a sentence in which only the adapted model finds it. */
export interface Gain extends TaggedWord {
  /** In the adapted model's reading of the text. */
  count: number;
  before: MarkedWord[];
  after: MarkedWord[];
}

/** Characters that are read in more than one way. */
export interface Difference {
  readings: TaggedWord[][];
  count: number;
  /** The text around its first occurrence. */
  before: string;
  after: string;
  /** Where that is, if it is in a book: as a correction would name it, and in the book's offsets. */
  first?: { site: Site & Span<StringIndex>; span: Span };
}

/** How several domain types read one book. Words are counted in the first one's reading. */
export interface Comparison {
  /** A digest of what it was made under. Comparisons stored by the first release lack it, and `kinds`. */
  basis?: string;
  domains: string[];
  words: number;
  sameWords: number;
  sameWordsAndTags: number;
  /** False if their tag sets differ, so that only cuts were compared. */
  withTags?: boolean;
  /** How many distinct differences there are, of which `differences` has the commonest. */
  kinds?: number;
  differences: Difference[];
  /** Whole sentences, those with a difference first, each as every domain type reads it. */
  sentences: MarkedWord[][][];
}

/** With the 95% interval of F1, which evaluations stored by the first release lack. */
type FiguresWithInterval = Figures & { interval?: Interval };

export interface ScoresWithIntervals extends Scores {
  cws: FiguresWithInterval;
  pos: FiguresWithInterval | null;
}

/** One model's lead over another, each known by its place among the scores. */
export interface ModelLead {
  best: number;
  other: number;
  cws: Lead;
  pos: Lead | null;
}

export interface ModelScore extends ScoresWithIntervals {
  model: string;
  domain: string;
  /** Each has the gold reading, then the model's. */
  errors: Difference[];
}

export interface Evaluation {
  sentences: number;
  words: number;
  /** The gold's first sentences, as they were read. Evaluations stored by the first release lack them. */
  opening?: TaggedWord[][];
  scores: ModelScore[];
  leads?: ModelLead[];
  /** How many more sentences the gold has, which one of the models learned from. */
  learned?: number;
}

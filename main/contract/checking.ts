// Samples, their figures, and merging a co-author's work.
import type { Estimate } from '../engine/scoring/intervals.ts';
import type { TaggedWord } from '../engine/text/tokens.ts';
import type { Sample, SampleSentence } from '../store/samples.ts';
import type { SentenceReading } from './corrections.ts';
import type { MarkedWord } from './results.ts';

export type { Estimate };
export { LEAST_SENTENCES, moreSentencesFor } from '../engine/scoring/width.ts';

export const SHARED_WORK_EXTENSION = 'jianjin-work';
export const MOST_DRAWN = 5000;

export interface ShownSample extends Pick<Sample, 'id' | 'name' | 'seed' | 'population' | 'received'> {
  /** In the order of the draw, less those in passages that have since been left out. */
  sentences: (Omit<SampleSentence, 'text'> & { checked: boolean })[];
}

export interface SentenceToCheck extends SentenceReading {
  /** The sentences on either side, within its paragraph. */
  before: string;
  after: string;
  /** Checks of it, the user's or a co-author's, that lost to the present one. */
  others: MarkedWord[][];
  /** The model's, or those of a book that came tagged. */
  tags: string[];
}

/** Between two people who checked the same sentences apart. The figures are F1, in percent. */
export interface Agreement {
  sentences: number;
  identical: number;
  cws: number;
  pos: number | null;
}

/** How a model alone, without corrections or the dictionary, scores on a sample's checked sentences. */
export interface SampleFigures {
  /** Those that count. */
  sentences: number;
  words: number;
  /** Those that don't, since the model learned from them. */
  learned: number;
  /** Those that don't yet, since one drawn before them is still open. */
  outOfOrder: number;
  /** None while too few sentences count, and `pos` none unless all the checks have the model's tags. */
  cws?: Estimate;
  pos?: Estimate;
  /** The tags in either reading, the commonest in the checks first. */
  tags: { tag: string; count: number }[];
  ofTag?: Estimate;
  agreement?: Agreement;
  /** The models whose readings were corrected to make the checks. */
  madeFrom: { name: string; checksum: string }[];
}

/** A word of the dictionary has one word on each side, or none where that side rejected it. */
export interface Conflict {
  kind: 'check' | 'correction' | 'word';
  text: string;
  ours: TaggedWord[];
  theirs: TaggedWord[];
  /** For a correction: in how many places, and the first one's sentence. */
  places?: number;
  sentence?: string;
}

export interface MergeCounts {
  added: number;
  same: number;
}

export interface MergePreview {
  /** Of the sample or the book. */
  name: string;
  /** A digest of the comparison, which merging must find unchanged. */
  basis: string;
  /** This very file was merged before. */
  again: boolean;
  /** How many sentences the sample gains, and how many of those come as a book of their own. */
  drawn: number;
  bookless: number;
  checks: MergeCounts;
  /** In corrected words. */
  corrections: MergeCounts;
  words: MergeCounts;
  agreement?: Agreement;
  conflicts: Conflict[];
  /** Their corrected sentences that the user's edition of the book lacks. */
  misfits: string[];
}

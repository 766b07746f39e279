// What the Style screen shows.
import type { Branch, DistanceMap, Tree } from '../engine/style/delta.ts';
import type { Profile, Spread } from '../engine/style/profile.ts';

export type { Branch, Spread };

export const MAX_N = 6;
export const MAX_TEXTS = 100;

export interface NgramTable {
  /** How many runs of this length the text has, with repeats: the denominator of the rates. */
  runs: number;
  /** Those that occur more than once, the commonest first. */
  rows: { items: string[]; count: number; search: string }[];
}

export interface TextProfile extends Profile {
  name: string;
  words: number;
  /** How many of the words are dialogue. Unknown if quotation marks don't tell, or if only one kind was counted. */
  dialogue?: number;
}

/** A book, or a run of its chapters. */
export interface StyleSample {
  /** The number of its text in the question, from 0. */
  text: number;
  /** Its book's, or its subcorpus's if that is one sample. */
  name: string;
  chapters?: { first: number; last: number };
  words: number;
}

export interface DrivingWord {
  word: string;
  search: string;
  /** The mean share of the words in the branch's samples, and in the others. */
  inside: number;
  outside: number;
  /** Of their mean z-scores. */
  difference: number;
  /** With the map's two axes. */
  correlations: [x: number, y: number];
}

export interface Clusters {
  samples: StyleSample[];
  tooShort: StyleSample[];
  tree: Tree;
  map: DistanceMap;
  branch: Pick<Branch, 'from' | 'to'>;
  /** All that were used, by the size of their difference. */
  words: DrivingWord[];
}

export function chaptersOfSample({ chapters }: StyleSample): string {
  return chapters ? [...new Set([chapters.first, chapters.last])].join('–') : '';
}

export const nameOfSample = (sample: StyleSample): string => `${sample.name} ${chaptersOfSample(sample)}`.trim();

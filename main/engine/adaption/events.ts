// What an adaption tells its caller as it goes.
import type { MixedLoss } from '../network/mixed.ts';
import type { LearnedWord } from '../packs/learned-words.ts';
import type { Rejections } from './conditions.ts';
import type { FinishedReading } from './finished-reading.ts';
import type { Labelled } from './labelled.ts';

/** Those of the four that the network has. */
export type LossValues = Partial<Record<MixedLoss, number>>;

/** ST_i, and how it came about. */
export interface Selection {
  /** In the order of the corpus. */
  chosen: Labelled[];
  candidates: number;
  deferred: number;
  rejected: Rejections;
  newWords: LearnedWord[];
}

export interface Finish {
  learned: LearnedWord[];
  /** There is none if no iteration was made. */
  reading?: FinishedReading;
}

export type AdaptionEvent = { iteration: number; fraction: number } & (
  | { phase: 'labelling' | 'counting' }
  | ({ phase: 'selected' } & Selection)
  | { phase: 'training'; losses: LossValues }
  // The state is whole, and may be saved.
  | { phase: 'trained' }
  | ({ phase: 'done' } & Finish)
);

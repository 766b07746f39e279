// What work on a search's hits finds.
import type { LabelCategory, LabelSet } from '../store/labels.ts';
import type { Step } from './calls/selection.ts';
import type { SentenceReading, Site } from './corrections.ts';

export type { LabelCategory, LabelSet };

export const MAX_CATEGORIES = 30;

export interface SelectedHits {
  hits: number;
  /** The search's terms as they were typed. The first is slot `1`. */
  terms: string[];
}

export interface TallyRow {
  /** What a step keeps these hits by. Empty for those without a label, or without a word in the slot. */
  value: string;
  /** The commonest way in which the text writes it. */
  written: string;
  count: number;
  /** In a sample: Wilson's 95% interval of its share. */
  interval?: number[];
}

export interface HitTally {
  hits: number;
  rows: TallyRow[];
}

/** The same characters, now cut and tagged alike, at these sites. The reading is of those characters alone. */
export interface HitForm {
  bookId: number;
  reading: SentenceReading;
  sites: Site[];
}

/** Whether the hits are those with one label of a set, or those with none. */
export function keepsToLabel(steps: Step[], labelSetId: number): boolean {
  return steps.some((step) => 'facet' in step && 'labelSetId' in step.facet && step.facet.labelSetId === labelSetId);
}

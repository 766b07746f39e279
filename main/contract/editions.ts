// What the user did to an earlier edition of a book, on offer to a later one.
import type { Book } from './books.ts';

export const CARRIED_PARTS = ['corrections', 'exclusions', 'headings', 'labels'] as const;
export type CarriedPart = (typeof CARRIED_PARTS)[number];

/** Something that has no place in the later edition, or has lost some of its places. */
export interface Misfit {
  kind: 'correction' | 'exclusion' | 'heading' | 'label';
  /** The corrected or labelled characters, or the title. */
  text: string;
  places: number;
  /** The earlier edition's sentence at the first of them. */
  sentence: string;
}

export interface CarryOffer {
  from: Pick<Book, 'id' | 'name' | 'addedAt'>;
  /** Then it is only read otherwise, and its headings are likely to be better found than before. */
  sameFile: boolean;
  /** How many of each would change the book. */
  counts: Record<CarriedPart, number>;
  misfits: Misfit[];
}

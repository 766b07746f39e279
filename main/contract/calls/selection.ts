// Which of a search's hits a question is about.
import { z } from 'zod';
import { id, offset } from './parts.ts';

export const unit = z.enum(['word', 'wordAndTag', 'tag']);

/** The whole `hit`, the search's term `1`, `2` and so on, or a word on the left or right, such as `L1` or `R3`. */
export const slot = z.string().regex(/^(hit|[LR]?[1-9]\d{0,2})$/);

const slotFacet = z.object({ slot, unit });
/** What hits can be told apart by. */
export const facet = z.union([slotFacet, z.object({ labelSetId: id })]);

/** Each narrows what the one before it left: to a random sample, or to one row of a tally. */
const step = z.union([
  z.object({ sample: z.int().positive(), seed: z.int().nonnegative() }),
  z.object({ facet, value: z.string() }),
]);
export const steps = z.array(step).max(20).optional();

/** Hits by where they start. */
export const ticked = z.array(z.object({ bookId: id, start: offset })).optional();

export type SlotFacet = z.infer<typeof slotFacet>;
export type Facet = z.infer<typeof facet>;
export type Step = z.infer<typeof step>;
export type Ticked = z.infer<typeof ticked>;

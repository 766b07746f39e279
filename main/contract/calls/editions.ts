import { z } from 'zod';
import { CARRIED_PARTS, type CarryOffer } from '../editions.ts';
import { book, call, id } from './parts.ts';

export const editionCalls = {
  /** `workedOnly` passes over editions that could offer only headings, to find which takes a look at every book. */
  carryOffer: call(
    'counting',
    'nothing',
    book.extend({ workedOnly: z.boolean().optional() }),
  ).answers<CarryOffer | null>(),
  carryOver: call(
    'parsing',
    'overview',
    book.extend({ from: id, parts: z.record(z.enum(CARRIED_PARTS), z.boolean()) }),
  ),
};

import { z } from 'zod';
import { CARRIED_PARTS, type CarryOffer } from '../editions.ts';
import { book, call, id } from './parts.ts';

export const editionCalls = {
  carryOffer: call('counting', 'nothing', book).answers<CarryOffer | null>(),
  carryOver: call(
    'counting',
    'overview',
    book.extend({ from: id, parts: z.record(z.enum(CARRIED_PARTS), z.boolean()) }),
  ),
};

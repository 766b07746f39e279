// What a count is of.
import { z } from 'zod';
import { choice, id } from './parts.ts';

export const text = z.union([z.object({ bookId: id }), z.object({ subcorpusId: id })]);
export const keepTo = z.enum(['dialogue', 'narration']);
export const scope = choice.extend({ text, eitherScript: z.boolean(), keepTo: keepTo.optional() });

import { z } from 'zod';
import type { Doubt } from '../corrections.ts';
import type { Changes, Difficulty, SubdomainMap } from '../domains.ts';
import { book, byId, call, name, reading } from './parts.ts';

const words = z.array(z.object({ word: z.string().min(1), tag: name })).min(1);

export const domainCalls = {
  /** The name of the very model that this one was adapted from. */
  baseModel: call('service', 'nothing', z.object({ model: name })).answers<string>(),
  /** The book must be indexed under the model and under its base. */
  changes: call('counting', 'nothing', reading).answers<Changes>(),
  /** Corrects a change back to the base's reading wherever it is made, and answers with the correction's id. */
  revertChange: call('reading', 'overview', reading.extend({ readings: z.array(words).length(2) })).answers<number>(),
  difficulty: call('counting', 'nothing', reading).answers<Difficulty>(),
  subdomainMap: call('counting', 'nothing', book.extend({ model: name })).answers<SubdomainMap>(),
  /** A finished comparison's differences, as questions for the review queue. */
  disputes: call('service', 'nothing', byId).answers<Doubt[]>(),
};

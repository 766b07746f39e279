// The Style screen's tables. Each has a question, asked for the screen or for an export.
import { z } from 'zod';
import type { Paged } from '../counts.ts';
import { type Clusters, MAX_N, MAX_TEXTS, type NgramTable, type TextProfile } from '../style.ts';
import { call, page } from './parts.ts';
import { scope, text } from './scope.ts';

const several = scope.omit({ text: true }).extend({ texts: z.array(text).min(1).max(MAX_TEXTS) });

const questions = {
  ngrams: scope.extend({ unit: z.enum(['word', 'character', 'tag']), n: z.int().min(1).max(MAX_N) }),
  profiles: several.extend({ window: z.int().min(10).max(10_000) }),
  clusters: several.extend({
    /** How many make a sample. With 0, a book is one. */
    chapters: z.int().min(0).max(1000),
    commonest: z.int().min(2).max(2000),
    kind: z.enum(['any', 'withoutNames', 'function']),
    /** The branch whose words are asked for, by its place in the tree's order. Without it, the root's first. */
    branch: z.object({ from: z.int(), to: z.int() }).optional(),
  }),
};

export const styleQuestion = z.discriminatedUnion('table', [
  questions.ngrams.extend({ table: z.literal('ngrams') }),
  questions.profiles.extend({ table: z.literal('profiles') }),
  questions.clusters.extend({ table: z.literal(['map', 'deltas', 'drivingWords']) }),
]);

export const styleCalls = {
  ngrams: call('counting', 'nothing', questions.ngrams.extend(page)).answers<Paged<NgramTable>>(),
  profiles: call('counting', 'nothing', questions.profiles).answers<TextProfile[]>(),
  clusters: call('counting', 'nothing', questions.clusters).answers<Clusters>(),
};

export type StyleQuestion<Name extends keyof typeof questions> = z.infer<(typeof questions)[Name]>;
export type StyleTableQuestion = z.infer<typeof styleQuestion>;

// What a base pack keeps of its corpus, so that adaption can go on training on the source domain: either the
// sentences, or bigram statistics from which to make up sentences like them.
import { z } from 'zod';

const index = z.int().nonnegative();
const count = z.int().positive();
const entry = z.tuple([z.string(), index]);

export const replaySchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('corpus'), sentences: z.array(z.array(entry)).min(1) }),
  z.object({
    kind: z.literal('statistics'),
    /** Each word-tag pair. Number 0 is the edge of a sentence, with a tag of its own. */
    entries: z.array(entry),
    /** Entry, next entry, count: the bigrams seen more than once. */
    pairs: z.array(z.tuple([index, index, count])),
    // A bigram seen once could give a sentence away, so of those only three sums remain:
    /** How often each entry opens one. */
    opens: z.array(index),
    /** How often each entry closes one. */
    closes: z.array(index),
    /** Tag, next tag, count. */
    tagPairs: z.array(z.tuple([index, index, count])),
  }),
]);

export type Replay = z.infer<typeof replaySchema>;

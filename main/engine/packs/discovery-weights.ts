// What a base pack knows about telling a book's words and names. `discovery/fitting.ts` makes it.
import { z } from 'zod';

/** A leaf has a number to add to each score. A fork names a piece of evidence, and goes `high` above `limit`. */
export type Tree = number[] | { by: string; limit: number; low: Tree; high: Tree };

const treeSchema: z.ZodType<Tree> = z.union([
  z.array(z.number()),
  z.object({ by: z.string(), limit: z.number(), low: z.lazy(() => treeSchema), high: z.lazy(() => treeSchema) }),
]);

const forest = z.array(treeSchema).default([]);
/** Each row is a cue's number, and then what it adds to the score of each sort of word. */
const cues = z.array(z.array(z.number())).default([]);
export type CueWeights = z.infer<typeof cues>;

export const discoveryWeightsSchema = z.object({
  contexts: cues,
  forms: cues,
  hopeful: forest,
  word: forest,
  sort: forest,
  usage: forest,
});

export type DiscoveryWeights = z.infer<typeof discoveryWeightsSchema>;

/** For a pack that has none. Discovery then goes by its priors alone. */
export const UNFITTED: DiscoveryWeights = discoveryWeightsSchema.parse({});

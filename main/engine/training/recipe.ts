import { z } from 'zod';
import { architectureSchema } from '../network/architecture.ts';

const share = z.number().min(0).max(0.9);

export const dropoutSchema = z.strictObject({
  /** Characters that are shown as unknown. */
  symbols: share.default(0.03),
  /** Characters whose whole representation is zeroed: the paper's sequence-level dropout. */
  vectors: share.default(0.03),
  /** Single elements of the representations. */
  elements: share.default(0.1),
});

/** Everything but the data that decides what `train` makes. */
export const recipeSchema = z.strictObject({
  architecture: architectureSchema.default({
    window: 64,
    layers: 2,
    hidden: 256,
    heads: 4,
    feedForward: 512,
    adapter: 32,
    lexicon: 32,
    lstm: 160,
  }),
  seed: z.int().nonnegative().default(1),
  epochs: z.number().positive().default(8),
  /** A small corpus gets more epochs, to make up this many steps. */
  leastSteps: z.int().positive().default(1000),
  /** Rows of `window` characters in a step. */
  rows: z.int().min(1).max(256).default(24),
  learningRate: z.number().positive().max(1).default(0.0015),
  dropout: dropoutSchema.prefault({}),
  /** How many times an epoch reads a corpus, by file name, if not once. */
  repeat: z.record(z.string(), z.int().min(1).max(100)).default({}),
  /** What the pack keeps of its corpus for adaption to replay. `statistics` holds no sentence, so it can be shared. */
  replay: z.enum(['corpus', 'statistics']).default('corpus'),
  /** The terms of use that the data passes on to the model, and to models adapted from it. */
  terms: z.string().default(''),
});

export type Dropout = z.infer<typeof dropoutSchema>;
export type Recipe = z.infer<typeof recipeSchema>;

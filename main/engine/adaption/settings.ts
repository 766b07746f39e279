import { z } from 'zod';
import { BRANCHES, NETWORKS } from '../network/networks.ts';
import { CONDITIONS } from '../packs/manifest.ts';
import { dropoutSchema, scheduleSchema } from '../training/recipe.ts';

export const METHODS = ['standard', 'paper', 'self-training', 'iterative'] as const;

export const settingsSchema = z.strictObject({
  method: z.enum(METHODS).default('standard'),
  /** The conditions that `paper` leaves out. */
  without: z.array(z.enum(CONDITIONS)).default([]),
  /** Where there is no C_oov, an iteration takes at most this many sentences, the likeliest first. */
  sentences: z.int().min(1).max(1_000_000).default(2000),
  /** A finished adaption whose subdomains to train on, in place of selecting any. */
  selectionsOf: z.string().optional(),
  /** By default, the method's own. */
  network: z.enum(NETWORKS).optional(),
  /** The branch through which the finished model tags. By default, the domain-aware one if the network has it. */
  branch: z.enum(BRANCHES).optional(),
  seed: z
    .int()
    .min(0)
    .max(2 ** 32 - 1)
    .default(1),
  /** How many subdomains ST_i to select, at most. With 0, a run ends when it has discovered the text's words. */
  iterations: z.int().min(0).max(50).default(11),
  /** p_threshold. `paper` holds a sentence's probability to it, and `standard` that probability normalised for length. */
  threshold: z.number().min(0).max(1).default(0.8),
  /** K: how many word-tag pairs may join the lexicon in an iteration. */
  topK: z.int().min(1).max(100_000).default(1000),
  /** The size of a domain type's embedding. */
  embedding: z.int().min(2).max(64).default(8),
  learningRate: z.number().positive().max(0.01).default(0.00005),
  schedule: scheduleSchema,
  /** The steps over which λ₁ and λ₂ rise to 1. By default, half of the run's. */
  annealing: z.int().min(1).optional(),
  dropout: dropoutSchema.prefault({}),
  /** Training steps in an iteration. By default they follow from the text's length. */
  steps: z.int().min(1).max(100_000).optional(),
  /** In place of `steps`: an iteration passes this many times over all of T_i. */
  epochs: z.number().positive().max(1000).optional(),
  /** The sentences in a step of those passes. */
  batch: z.int().min(1).max(256).default(16),
  /** Training steps on checked sentences. By default they follow from how many words those have. */
  teachingSteps: z.int().min(1).max(100_000).optional(),
  /** Of a longer text, adaption reads an even sample of about this many characters. */
  mostCharacters: z.int().min(1000).max(20_000_000).default(1_500_000),
});

export type Settings = z.infer<typeof settingsSchema>;
export type Condition = (typeof CONDITIONS)[number];
export type Method = Settings['method'];

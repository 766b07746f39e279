import { z } from 'zod';
import { architectureSchema, type EncoderSizes } from '../network/architecture.ts';

const share = z.number().min(0).max(0.9);
const rate = z.number().positive().max(1);

const COMPACT = { window: 64, layers: 2, hidden: 256, heads: 4, feedForward: 512, adapter: 32, lexicon: 32, lstm: 160 };

/** Whether the learning rate warms up and then falls to 0, or stays as it is. */
export const scheduleSchema = z.enum(['decaying', 'constant']).default('decaying');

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
  architecture: architectureSchema.prefault(COMPACT),
  /** `segmentation` leaves out the corpora's tags. */
  task: z.enum(['joint', 'segmentation']).default('joint'),
  /** Whether the encoder's own weights are trained. */
  fineTune: z.boolean().default(true),
  seed: z.int().nonnegative().default(1),
  epochs: z.number().positive().default(8),
  /** A small corpus gets more epochs, to make up this many steps. */
  leastSteps: z.int().positive().default(1000),
  /** Exactly this many steps, whatever `epochs` and `leastSteps` say. */
  steps: z.int().positive().optional(),
  /** Rows of `window` characters in a step. */
  rows: z.int().min(1).max(256).default(24),
  /** Whether a row holds as many sentences as fit, or one. */
  packed: z.boolean().default(true),
  learningRate: rate.default(0.0015),
  schedule: scheduleSchema,
  /** Of the language models, before the other steps. */
  pretraining: z
    .strictObject({ steps: z.int().positive().default(1000), learningRate: rate.default(0.005) })
    .prefault({}),
  /** What the learning rate is multiplied by, for the weights whose names start with each key. */
  rates: z.record(z.string(), z.number().min(0).max(100)).default({}),
  dropout: dropoutSchema.prefault({}),
  /** How often a word of each of these tags is replaced by a made-up one. */
  coinage: z.record(z.string(), share).default({}),
  /** How much of the general lexicon the model reads. Each includes those before it. */
  generalLexicon: z.enum(['words', 'frequencies', 'tags']).default('tags'),
  /** Each word multiplies a reading's weight by this when the model tags. It plays no part in training. */
  wordWeight: z.number().min(0.1).max(10).default(1),
  /** How many times an epoch reads a corpus, by file name, if not once. A fraction is a random part of it. */
  repeat: z.record(z.string(), z.number().min(0.01).max(100)).default({}),
  /** What the pack keeps of its corpus for adaption to replay. `statistics` holds no sentence, so it can be shared. */
  replay: z.enum(['corpus', 'statistics']).default('corpus'),
  /** The terms of use that the data passes on to the model, and to models adapted from it. */
  terms: z.string().default(''),
});

const givenSchema = recipeSchema.extend({
  architecture: z.strictObject(architectureSchema.shape).partial().optional(),
});

export type Dropout = z.infer<typeof dropoutSchema>;
export type Recipe = z.infer<typeof recipeSchema>;
/** Any part of a recipe, and of its architecture. */
export type GivenRecipe = z.input<typeof givenSchema>;

/** A recipe as its file has it: checked, but without the defaults, which depend on the encoder. */
export const recipeFileSchema = z.looseObject({}).transform((given, context): GivenRecipe => {
  for (const issue of givenSchema.safeParse(given).error?.issues ?? []) context.addIssue({ ...issue });
  return given;
});

/** What is left to `recipeSchema` once `given` is laid over an encoder's defaults. */
export function laidOver(defaults: GivenRecipe, given: GivenRecipe = {}): GivenRecipe {
  return { ...defaults, ...given, architecture: { ...COMPACT, ...defaults.architecture, ...given.architecture } };
}

/** What changes in the defaults when the encoder is a published BERT of these sizes. The others are the paper's. */
export function defaultsOn(bert: EncoderSizes): GivenRecipe {
  return {
    architecture: { ...bert, window: 64, adapter: 192, lexicon: 64, lstm: 400, pretrained: true },
    fineTune: false,
    epochs: 1,
    rows: 8,
    learningRate: 0.001,
    rates: { encoder: 0.03, adapters: 0.4, lexicon: 5, transitions: 10 },
    dropout: { symbols: 0.005, vectors: 0.01, elements: 0.1 },
  };
}

/** The same when it is a compact model's. */
export function defaultsFrom({ window, layers, hidden, heads, feedForward, bigrams }: EncoderSizes): GivenRecipe {
  return {
    architecture: { window, layers, hidden, heads, feedForward, bigrams },
    fineTune: false,
    epochs: 1,
    learningRate: 0.003,
    rates: { encoder: 0.2, transitions: 10 },
  };
}

import { z } from 'zod';

const size = z.int().positive();

/** The sizes that a recipe chooses. Shape comments in this folder use the letters given here. */
export const architectureSchema = z
  .strictObject({
    /** T: the most characters that the encoder reads at once. */
    window: size.min(24).max(512),
    layers: size,
    /** H */
    hidden: size,
    heads: size,
    feedForward: size,
    /** A: the adapters' bottleneck. */
    adapter: size,
    /** The width to which the lexicon features are projected. */
    lexicon: size,
    /** Each direction of the BiLSTM. */
    lstm: size,
  })
  .refine(({ hidden, heads }) => hidden % heads === 0, 'hidden must be a multiple of heads');

export type Architecture = z.infer<typeof architectureSchema>;

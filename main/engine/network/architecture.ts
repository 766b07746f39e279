import { z } from 'zod';

const size = z.int().positive();
/** With 0, the network does without that part. */
const sizeOrNone = z.int().nonnegative();

/** The sizes and parts that a recipe chooses. Shape comments in this folder use the letters given here. */
export const architectureSchema = z
  .strictObject({
    /** T: the most characters that the encoder reads at once. */
    window: size.min(24).max(512),
    /** Without any, the encoder is a table of character embeddings. */
    layers: sizeOrNone,
    /** H */
    hidden: size,
    heads: size,
    feedForward: size,
    /** The width of the embeddings of pairs of neighbouring characters, if a compact encoder has any. */
    bigrams: size.optional(),
    /** A: the adapters' bottleneck. */
    adapter: size,
    /** The width to which the lexicon features are projected, or each direction of their own BiLSTM. */
    lexicon: size,
    /** Each direction of the BiLSTM. */
    lstm: sizeOrNone,
    /** Whether the encoder is a published BERT, which reads [CLS] … [SEP]. */
    pretrained: z.boolean().default(false),
    /** Whether the layers all have the same two adapters, or each has its own. */
    adapters: z.enum(['shared', 'separate', 'none']).default('shared'),
    /** Which lexicon features are read. `places` are the second paper's four, and `ngrams` the eight of its rival. */
    features: z.enum(['all', 'places', 'ngrams', 'none']).default('all'),
    /** How the second paper's language models join the rest. */
    languageModels: z.enum(['none', 'concatenated', 'gated']).default('none'),
    /** The width of each language model, and of their embeddings. */
    language: size.default(128),
    output: z.enum(['crf', 'softmax']).default('crf'),
    /** Whether boundaries are chosen before tags, or both by the single best path. */
    decoding: z.enum(['boundaries', 'viterbi']).default('boundaries'),
  })
  .refine(({ hidden, heads }) => hidden % heads === 0, 'hidden must be a multiple of heads');

export type Architecture = z.infer<typeof architectureSchema>;
export type EncoderSizes = Pick<Architecture, 'window' | 'layers' | 'hidden' | 'heads' | 'feedForward' | 'bigrams'>;

/** How many marks stand on each side of a sentence. */
export const frameOf = ({ pretrained }: Architecture): number => Number(pretrained);

/** The most characters of one sentence that a row can hold. */
export const roomIn = (architecture: Architecture): number => architecture.window - 2 * frameOf(architecture);

import { z } from 'zod';
import { architectureSchema } from '../network/architecture.ts';
import { BRANCHES, NETWORKS } from '../network/networks.ts';
import { type TagSet, TAUGHT } from '../text/tag-set.ts';

export { TAUGHT };

/** Raise this when an older Jianjin could misread a pack, and keep every earlier format readable. */
export const PACK_FORMAT = 2;

/** Those by which an adaption selects sentences: C_oov, C_lex and C_conf. */
export const CONDITIONS = ['oov', 'lexicon', 'confidence'] as const;

const figures = z.object({ precision: z.number(), recall: z.number(), f1: z.number() });

const corpora = z.array(z.object({ name: z.string(), sentences: z.int(), words: z.int() }));

const taughtSchema = z.object({
  tags: z.array(z.string()).min(1),
  punctuationTags: z.array(z.string()),
  upos: z.record(z.string(), z.string()),
  /** The gold files, and the books whose checked sentences it took. */
  corpora,
  /** The SHA-256 of all those sentences, with their words and tags. */
  checksum: z.string(),
});

export type Taught = z.infer<typeof taughtSchema>;
export type TaughtOrigin = Pick<Taught, 'corpora' | 'checksum'>;

export const manifestSchema = z.object({
  format: z.int().min(1).max(PACK_FORMAT),
  seed: z.int(),
  terms: z.string(),
  architecture: architectureSchema,
  /** The published BERT that a pretrained architecture reads, unless it was fine-tuned: the pack then holds it. */
  encoder: z
    .object({
      /** Its name on a model hub. */
      id: z.string().optional(),
      /** The SHA-256 of each of its files. */
      files: z.record(z.string(), z.string()),
      bytes: z.int(),
      /** Its token for each index of the alphabet, with spaces between. */
      tokens: z.string(),
    })
    .optional(),
  wordWeight: z.number().positive(),
  tags: z.array(z.string()).min(1),
  punctuationTags: z.array(z.string()),
  /** How the base model was made. */
  training: z.object({
    /** A digest of the corpora and the recipe. */
    fingerprint: z.string(),
    /** The SHA-256 of the BERT weights from which the character embeddings started. */
    embeddings: z.string().optional(),
    /** The model from whose weights it started. */
    from: z.object({ name: z.string(), checksum: z.string() }).optional(),
    /** The BERT or the compact model whose encoder it took. */
    encoder: z.object({ name: z.string(), checksum: z.string(), fineTuned: z.boolean() }).optional(),
    /** The raw texts on which its language models were pre-trained. */
    raw: z.array(z.object({ name: z.string(), sentences: z.int() })).optional(),
    /** How many numbers were trained. */
    parameters: z.int().optional(),
    /** Whether the pack keeps the corpus's sentences. An adapted one never does. */
    holdsCorpus: z.boolean(),
    corpora,
    /** Text that a larger model labelled. */
    distilled: corpora,
    dev: z.object({ name: z.string(), cws: figures, pos: figures.nullable(), oovRecall: z.number().nullable() }),
  }),
  adaption: z
    .object({
      base: z.string(),
      baseChecksum: z.string(),
      method: z.string(),
      /** The conditions that it left out. */
      without: z.array(z.enum(CONDITIONS)).default([]),
      /** The adaption whose sentences it took, if it selected none itself. */
      selectionsOf: z.string().optional(),
      network: z.enum(NETWORKS).default('mixed'),
      /** The one that the pack keeps. A vanilla network has none. */
      branch: z.enum(BRANCHES).optional(),
      /** How many numbers were trained. */
      parameters: z.int().optional(),
      books: z.array(
        z.object({
          name: z.string(),
          checksum: z.string(),
          excluded: z.array(z.object({ start: z.int(), end: z.int() })),
        }),
      ),
      /** How much of the user's it was given. */
      guidance: z.object({ entries: z.int(), rejected: z.int(), correctedSentences: z.int() }),
      /** The number of sentences in ST_1, ST_2 … With none, S reads the learned words. */
      subdomains: z.array(z.int()),
      taught: taughtSchema.optional(),
    })
    .optional(),
  /** The SHA-256 of each file of data. */
  files: z.record(z.string(), z.string()),
  alphabet: z.string(),
});

export type Manifest = z.infer<typeof manifestSchema>;

export function domainType(index: number): string {
  return index === 0 ? 'S' : `ST_${index}`;
}

export function domainTypes({ adaption }: Manifest): string[] {
  const types = Array.from({ length: 1 + (adaption?.subdomains.length ?? 0) }, (_, index) => domainType(index));
  return adaption?.taught ? [...types, TAUGHT] : types;
}

/** Of a manifest, or of a model's description. Without a domain type, it is the default one's. */
export function tagSetOf(model: TagSet & { adaption?: { taught?: TagSet } }, domain = TAUGHT): TagSet {
  const { tags, punctuationTags, upos } = (domain === TAUGHT && model.adaption?.taught) || model;
  return { tags, punctuationTags, upos };
}

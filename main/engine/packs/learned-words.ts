import { z } from 'zod';
import type { TrustedWords } from '../tagging/listed-words.ts';
import { NAME_KINDS } from '../text/name-kinds.ts';
import type { TagSet } from '../text/tag-set.ts';
import { uposOf } from '../text/upos.ts';

/** A word-tag pair of the target lexicon. */
export const learnedWordSchema = z.object({
  /** As the book first spells it. */
  word: z.string(),
  /** In the model's view. */
  symbols: z.string(),
  tag: z.string(),
  /** What it names, if discovery took it for a name. */
  kind: z.enum(NAME_KINDS).optional(),
  count: z.int(),
  /** 0 for a discovered word, but 1 in packs of format 1. */
  iteration: z.int(),
  /** Whether the network reads it, through its lexicon features. The others only served to select sentences. */
  trusted: z.boolean(),
});

export type LearnedWord = z.infer<typeof learnedWordSchema>;

export function trustedWords(words: LearnedWord[], upos?: TagSet['upos']): TrustedWords {
  const isNominal = (tag: string): boolean => ['PROPN', 'NOUN'].includes(uposOf(tag, upos));
  return new Map(
    words
      .filter(({ trusted }) => trusted)
      .sort((a, b) => b.count - a.count || b.symbols.length - a.symbols.length)
      .map(({ symbols, tag }) => [symbols, isNominal(tag) ? tag : undefined]),
  );
}

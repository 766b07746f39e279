// The user's sentences that a model learned from. A pack holds only their checksums, so it spells out none of them.
import { z } from 'zod';
import { sha256 } from '../checksum.ts';
import { boundaries } from '../text/sentences.ts';
import { hasContent, viewOf } from '../text/view.ts';

const DIGITS = 16;

export const studiedSchema = z.object({
  /** Those that were checked in the books, or had a correction and were trained on. They reach every domain type. */
  corrected: z.array(z.string()),
  /** Those from which the taught domain type learned. */
  checked: z.array(z.string()),
});

export type Studied = z.infer<typeof studiedSchema>;

/** One for each sentence of the text, in the model's view. Punctuation is left out, since editions and corpora move it. */
export function sentenceChecksums(text: string): string[] {
  return [...boundaries(text)]
    .map((end, i, ends) => [...viewOf(text.slice(ends[i - 1] ?? 0, end)).symbols].filter(hasContent).join(''))
    .filter(Boolean)
    .map((symbols) => sha256(symbols).slice(0, DIGITS));
}

/** Sorted, and each once. */
export const checksumsOfAll = (texts: string[]): string[] => [...new Set(texts.flatMap(sentenceChecksums))].sort();

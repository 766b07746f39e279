import type { CorpusPreview } from '../engine/formats/corpus.ts';

/** How a corpus was read, so that a misreading shows before its figures do. */
export function describeCorpus({ format, sentences, words, opening }: CorpusPreview, path: string): string {
  const lines = opening.map((each) => `  ${each.map(({ word, tag }) => (tag ? `${word}_${tag}` : word)).join(' ')}`);
  return [`Read ${path} as ${format.en} (sentences: ${sentences}, words: ${words}). It begins:`, ...lines].join('\n');
}

// Sentences that no index holds, for fitting the queue's weights.
import { stretchOf } from '../counting/stretches.ts';
import { TaggedTextBuilder } from '../counting/tagged-text.ts';
import type { TaggedWord, Token } from '../text/tokens.ts';
import type { ReviewedText } from './questions.ts';

/** None of their words is corrected, and all that lies between two is white space. */
export function reviewedSentences(sentences: Token[][]): ReviewedText {
  const builder = new TaggedTextBuilder(false);
  sentences.forEach((tokens, number) => builder.add({ start: number, words: tokens.map(withPlainOffsets) }));
  const text = builder.finish();
  return {
    text,
    stretches: [stretchOf(text, { start: 0, end: sentences.length })],
    confidences: sentences.flat().flatMap(({ confidence, cutConfidence }) => [confidence, cutConfidence]),
    corrected: new Uint8Array(text.typeIds.length),
    followsSpace: () => true,
  };
}

/** They serve only to tell which words touch. */
function withPlainOffsets({ word, tag, start, end }: Token): TaggedWord & Record<'start' | 'end', number> {
  return { word, tag, start, end };
}

// Passages that a book holds twice, as when a chapter was pasted in again. They would double its counts.
import type { Excerpt } from './excerpt.ts';
import type { Span } from './offsets.ts';

export interface Repeat extends Span {
  /** Where the passage first stood. */
  firstAt: number;
}

/** In characters. Shorter sentences recur by chance, and shorter passages as refrains and quotations. */
const MIN_SENTENCE = 10;
const MIN_PASSAGE = 150;
/** Copies differ a little: this many characters may lie between two sentences of one repeat. */
const MAX_DIFFERENCE = 300;

export function findRepeats(sentences: Iterable<Excerpt>): Repeat[] {
  const firstSeen = new Map<string, number>();
  const runs: (Repeat & { matched: number })[] = [];
  for (const { text, start, end } of sentences) {
    const letters = text.replace(/[^\p{L}\p{N}]/gu, '');
    const firstAt = firstSeen.get(letters);
    const run = runs.at(-1);
    if (firstAt === undefined) {
      firstSeen.set(letters, start);
    } else if (letters.length < MIN_SENTENCE) {
      if (run && start - run.end <= 4) run.end = end;
    } else if (run && start - run.end <= MAX_DIFFERENCE) {
      run.end = end;
      run.matched += text.length;
    } else {
      runs.push({ start, end, firstAt, matched: text.length });
    }
  }
  return runs
    .filter(({ matched }) => matched >= MIN_PASSAGE)
    .map(({ start, end, firstAt }) => ({ start, end, firstAt }));
}

// Passages that a book holds twice, as when a chapter was pasted in again. They would double its counts.
import type { Lettered } from './letters.ts';
import type { Span } from './offsets.ts';

/** In characters. Shorter sentences recur by chance, and shorter passages as refrains and quotations. */
const MIN_SENTENCE = 10;
const MIN_PASSAGE = 150;
/** Copies differ a little: this many characters may lie between two sentences of one repeat. */
const MAX_DIFFERENCE = 300;

/** The copies that come later among these sentences, which need not be in the book's order. */
export function findRepeats(sentences: Iterable<Lettered>): Span[] {
  const seen = new Set<string>();
  const runs: (Span & { matched: number })[] = [];
  for (const { text, letters, start, end } of sentences) {
    const run = runs.at(-1);
    const distance = run && start >= run.end ? start - run.end : Infinity;
    if (!seen.has(letters)) {
      seen.add(letters);
    } else if (letters.length < MIN_SENTENCE) {
      if (run && distance <= 4) run.end = end;
    } else if (run && distance <= MAX_DIFFERENCE) {
      run.end = end;
      run.matched += text.length;
    } else {
      runs.push({ start, end, matched: text.length });
    }
  }
  // A refrain that keeps coming back has more of other text between its copies.
  return runs
    .filter(({ start, end, matched }) => matched >= Math.max(MIN_PASSAGE, (end - start) / 3))
    .map(({ start, end }) => ({ start, end }));
}

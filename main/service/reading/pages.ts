import type { Span } from '../../contract/books.ts';
import type { Sentence } from '../../engine/text/sentences.ts';

/** About two screens of text. */
export const PAGE_LENGTH = 600;

/** Cuts sentences into pages at the ends of paragraphs, or within a paragraph that goes on for several pages. */
export function pagesOf(sentences: Iterable<Sentence>): Span[] {
  const pages: Span[] = [];
  let open: Span | undefined;
  for (const { start, end, spaceAfter } of sentences) {
    if (open) open.end = end;
    else pages.push((open = { start, end }));
    if (end - open.start >= PAGE_LENGTH * (spaceAfter === '\n' ? 1 : 3)) open = undefined;
  }
  return pages;
}

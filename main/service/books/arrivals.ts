// A book on its way into the Library: its preview, and the passages that may not belong to it.
import type { Passage, Preview } from '../../contract/books.ts';
import { countCodePoints, opening } from '../../engine/text/characters.ts';
import type { Workspace } from '../../store/workspace.ts';
import { bookSentences, bookWarnings, previewBook, type ReadBook } from './books.ts';
import { listExclusions, suggestPassages } from './outline.ts';

const PREVIEW_PARAGRAPHS = 5;
const OPENING_LENGTH = 60;

export function previewOf(book: ReadBook): Preview {
  return {
    encoding: book.encoding,
    characters: countCodePoints(book.text),
    paragraphs: previewBook(book, PREVIEW_PARAGRAPHS),
    warnings: bookWarnings(book),
  };
}

/** The passages that Jianjin points out, and any others that the user has left out, in the book's order. */
export function listPassages(workspace: Workspace, bookId: number): Passage[] {
  const suggested = suggestPassages(workspace, bookId);
  const chosen = listExclusions(workspace, bookId)
    .filter((span) => !suggested.some(({ start, end, excluded }) => excluded && start <= span.start && span.end <= end))
    .map((span): Passage => {
      const [first] = bookSentences(workspace, bookId, span);
      return { ...span, kind: 'chosen', opening: opening(first.text, OPENING_LENGTH), excluded: true };
    });
  return [...suggested, ...chosen].sort((a, b) => a.start - b.start);
}

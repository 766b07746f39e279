// A book on its way into the Library: what the user sees of it first.
import type { Preview } from '../../contract/books.ts';
import { littleToLearn } from '../../engine/adaption/enough-text.ts';
import { bookNotices } from '../../engine/errors/books.ts';
import { gapWarning } from '../../engine/text/chapter-gaps.ts';
import { findChapters } from '../../engine/text/chapters.ts';
import { countCodePoints } from '../../engine/text/characters.ts';
import { bookWarnings, previewBook, type ReadBook } from './books.ts';

const PREVIEW_PARAGRAPHS = 5;

export function previewOf(book: ReadBook): Preview {
  const gap = gapWarning(findChapters(book));
  return {
    encoding: book.encoding,
    characters: countCodePoints(book.text),
    paragraphs: previewBook(book, PREVIEW_PARAGRAPHS),
    warnings: [...bookWarnings({ ...book, pictures: 0, notes: 0 }), ...(gap ? [gap] : [])],
    remarks: [
      ...(book.given ? [bookNotices.wordsKept(book.fileName)] : []),
      ...bookWarnings({ ...book, invalid: 0 }),
      ...littleToLearn(book.fileName, [book]),
    ],
  };
}

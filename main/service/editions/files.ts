// What the Library knows of a file that is read without being added: its book, or an earlier edition of it.
import { editionNotices } from '../../engine/errors/editions.ts';
import type { Wording } from '../../engine/errors/problem.ts';
import { Edition, EditionMap } from '../../engine/text/edition.ts';
import { sentencesOf } from '../../engine/text/sentences.ts';
import { selectExclusions } from '../../store/books-outline.ts';
import { selectBook, selectBooksOfFiles, selectSameBook, selectWorkedBooks } from '../../store/books.ts';
import { hasCorrections } from '../../store/corrections.ts';
import type { Workspace } from '../../store/workspace.ts';
import { type Book, hasSentencesOf, type ReadBook } from '../books/books.ts';
import { type BookCorrections, correctedWordsOf, overlayCorrections } from '../corrections/corrections.ts';
import { editionOf, findEditions, isComparable, moveCorrections } from './editions.ts';

/** The book with the file's text, or the one that an earlier release read from the same bytes. */
export function findBookOfFile(workspace: Workspace, file: ReadBook): Book | undefined {
  const same = selectSameBook(workspace.reader, file);
  const ofBytes = selectBooksOfFiles(workspace.reader, [file.checksum]);
  if (same || ofBytes.length === 0) return same;
  // One that was read in a wrong encoding is no edition of it.
  const [edition] = findEditions(workspace, ofBytes, new Edition(sentencesOf(file)));
  return edition?.book;
}

/** Its book's corrections, in the sentences that the file has now, and a word on any that it has to do without. */
export function correctionsOfFile(
  workspace: Workspace,
  file: ReadBook,
  book = findBookOfFile(workspace, file),
): { correctedWords: BookCorrections; warnings: Wording[] } {
  if (!book || !hasCorrections(workspace.reader, book.id)) {
    return { correctedWords: new Map(), warnings: warnOfEdition(workspace, file, [hasCorrections]) };
  }
  if (hasSentencesOf(workspace, book.id, file)) {
    return { correctedWords: correctedWordsOf(workspace, book.id), warnings: [] };
  }
  const map = new EditionMap(editionOf(workspace, book.id), new Edition(sentencesOf(file)));
  const { moved, misfits } = moveCorrections(workspace, { book, map });
  const placed = moved.flatMap(({ correctedWords, sites }) => sites.map((site) => ({ ...site, correctedWords })));
  const lost = misfits.map(({ text }) => text);
  const warnings = lost.length > 0 ? [editionNotices.correctionsLost(file.fileName, lost)] : [];
  return { correctedWords: overlayCorrections(placed), warnings };
}

/** For a file that is to be learned from, which the passages that are left out matter to as well. */
export function editionWarnings(workspace: Workspace, file: ReadBook): Wording[] {
  const book = findBookOfFile(workspace, file);
  const lacking = [hasCorrections, hasExclusions].filter((has) => !book || !has(workspace.reader, book.id));
  return warnOfEdition(workspace, file, lacking);
}

const hasExclusions: typeof hasCorrections = (db, bookId) => selectExclusions(db, bookId).length > 0;

function warnOfEdition(workspace: Workspace, file: ReadBook, lacking: (typeof hasCorrections)[]): Wording[] {
  const db = workspace.reader;
  const worked = selectWorkedBooks(db)
    .filter(isComparable)
    .filter(({ id }) => selectBook(db, id) && lacking.some((has) => has(db, id)));
  if (worked.length === 0 || !isComparable(file)) return [];
  const [edition] = findEditions(workspace, worked, new Edition(sentencesOf(file)));
  return edition ? [editionNotices.otherEdition(file.fileName, edition.book.name)] : [];
}

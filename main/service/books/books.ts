// The library: reading a book's file, keeping it, and getting its sentences back. Offsets count code points.
import { notices } from '../../engine/errors/notices.ts';
import type { Wording } from '../../engine/errors/problem.ts';
import { workspaceProblems } from '../../engine/errors/workspace.ts';
import { parseBook, type BookFile, type ReadBook } from '../../engine/formats/book.ts';
import { bytesOf, type FileOrBytes } from '../../engine/formats/read/bytes.ts';
import { findChapters } from '../../engine/text/chapters.ts';
import { countCodePoints, opening } from '../../engine/text/characters.ts';
import type { Span } from '../../engine/text/offsets.ts';
import { paragraphsOf } from '../../engine/text/paragraphs.ts';
import { sentencesOf, type Sentence } from '../../engine/text/sentences.ts';
import { covers } from '../../engine/text/spans.ts';
import { replaceChapters, selectExclusions } from '../../store/books-outline.ts';
import * as store from '../../store/books.ts';
import type { Book } from '../../store/books.ts';
import { retireIndexes } from '../../store/word-index.ts';
import type { Workspace } from '../../store/workspace.ts';
import { deleteRetiredIndexes } from '../counts/retired-indexes.ts';

export { ENCODINGS } from '../../engine/formats/read/decode.ts';
export type { Book, ReadBook };

export interface BookSentence extends Sentence {
  excluded: boolean;
}

const PREVIEW_LENGTH = 300;
const SENTENCES_IN_STEP = 5000;

/** Reads and checks a book's file. Nothing is stored. */
export async function readBook(file: FileOrBytes, options: { encoding?: string } = {}): Promise<ReadBook> {
  const { bytes, name } = await bytesOf(file);
  return parseBook(bytes, name, options.encoding);
}

/** The beginnings of the first paragraphs, by which to judge the encoding. */
export function previewBook(book: ReadBook, count: number): string[] {
  const preview: string[] = [];
  for (const { text } of paragraphsOf(book)) if (preview.push(opening(text, PREVIEW_LENGTH)) >= count) break;
  return preview;
}

export function bookWarnings({ fileName, invalid, encoding }: BookFile): Wording[] {
  return invalid > 0 ? [notices.invalidBytes(fileName, invalid, encoding)] : [];
}

/**
 * The same file added again is the same book, with the chapters and exclusions that the user gave it. A new one is
 * stored in steps, between which others may write, and appears with the last.
 */
export function addBook(workspace: Workspace, book: ReadBook): Book {
  const known = store.selectSameBook(workspace.reader, book);
  if (known) return known;
  const chapters = findChapters(book);
  const characters = countCodePoints(book.text);
  const id = workspace.write((db) => store.beginBook(db, { ...book, characters }));
  try {
    const sentences = storeSentences(workspace, id, book);
    return workspace.write((db) => {
      const addedMeanwhile = store.selectSameBook(db, book);
      if (addedMeanwhile) return addedMeanwhile;
      store.finishBook(db, id, book.checksum, sentences);
      replaceChapters(db, id, chapters);
      return findBook(workspace, id);
    });
  } finally {
    workspace.write((db) => store.deleteUnfinishedBooks(db, id));
  }
}

/** Returns their number. The lock is free while the next step's sentences are found. */
function storeSentences(workspace: Workspace, id: number, book: ReadBook): number {
  const step: Sentence[] = [];
  const writeStep = (): void => workspace.write((db) => store.insertSentences(db, id, step.splice(0)));
  let count = 0;
  for (const sentence of sentencesOf(book)) {
    count++;
    if (step.push(sentence) === SENTENCES_IN_STEP) writeStep();
  }
  writeStep();
  return count;
}

export function listBooks(workspace: Workspace): Book[] {
  return store.selectBooks(workspace.reader);
}

export function findBook(workspace: Workspace, id: number): Book {
  const book = store.selectBook(workspace.reader, id);
  if (!book) throw workspaceProblems.bookMissing(id);
  return book;
}

export function renameBook(workspace: Workspace, id: number, name: string): void {
  findBook(workspace, id);
  if (!name.trim()) throw workspaceProblems.bookNameEmpty();
  workspace.write((db) => store.updateBookName(db, id, name.trim()));
}

/** Its indexes go first, so a kill on the way leaves the book whole. */
export async function removeBook(workspace: Workspace, id: number): Promise<void> {
  findBook(workspace, id);
  workspace.write((db) => retireIndexes(db, id, 0));
  await deleteRetiredIndexes(workspace);
  workspace.write((db) => store.deleteBook(db, id));
}

/** The sentences that start in a span, by default all. Excluded ones are there too, marked. */
export function* bookSentences(workspace: Workspace, id: number, span?: Span): Generator<BookSentence> {
  const whole = { start: 0, end: findBook(workspace, id).characters };
  const exclusions = selectExclusions(workspace.reader, id);
  for (const sentence of store.selectSentences(workspace.reader, id, span ?? whole)) {
    yield { ...sentence, excluded: covers(exclusions, sentence.start) };
  }
}

/** The sentences that count: those that adaption learns from and exports hold. */
export function* includedSentences(workspace: Workspace, id: number, span?: Span): Generator<Sentence> {
  for (const { excluded, ...sentence } of bookSentences(workspace, id, span)) if (!excluded) yield sentence;
}

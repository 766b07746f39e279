// The library: reading a book's file, keeping it, and getting its sentences back. Offsets count code points.
import { isDeepStrictEqual } from 'node:util';
import { bookNotices } from '../../engine/errors/books.ts';
import { notices } from '../../engine/errors/notices.ts';
import type { Problem, Wording } from '../../engine/errors/problem.ts';
import { workspaceProblems } from '../../engine/errors/workspace.ts';
import { parseBook, type BookFile, type BookReading, type ReadBook } from '../../engine/formats/book.ts';
import { openBytes, type FileOrBytes } from '../../engine/formats/read/bytes.ts';
import { onceForEach } from '../../engine/once.ts';
import { partOf, reported, type OnProgress } from '../../engine/progress.ts';
import { findChapters, type ChapterStart } from '../../engine/text/chapters.ts';
import { opening } from '../../engine/text/characters.ts';
import { rereadable } from '../../engine/text/long-text.ts';
import type { Span } from '../../engine/text/offsets.ts';
import { paragraphsOf } from '../../engine/text/paragraphs.ts';
import { sentencesOf, type Sentence } from '../../engine/text/sentences.ts';
import { covers } from '../../engine/text/spans.ts';
import { insertTextPiece, piecesOf } from '../../store/book-texts.ts';
import { replaceChapters, selectExclusions } from '../../store/books-outline.ts';
import * as store from '../../store/books.ts';
import type { Book } from '../../store/books.ts';
import { insertGivenWords, selectGivenWords } from '../../store/given-words.ts';
import { type ActKind, recordAct } from '../../store/history.ts';
import { deleteRemoval, insertRemoval } from '../../store/removed-books.ts';
import { releaseReserveIfFull } from '../../store/space.ts';
import type { Workspace } from '../../store/workspace.ts';
import { act } from '../history/history.ts';
import { eraseBook } from './removal.ts';

export { ENCODINGS } from '../../engine/formats/read/decode.ts';
export type { Book, ReadBook };

export interface BookSentence extends Sentence {
  excluded: boolean;
}

export const WHOLE_BOOK: Span = { start: 0, end: Number.MAX_SAFE_INTEGER };
const PREVIEW_LENGTH = 300;
const SENTENCES_IN_STEP = 5000;

/** Reads and checks a book's file. Nothing is stored. */
export async function readBook(file: FileOrBytes, reading?: BookReading): Promise<ReadBook> {
  const { bytes, name } = await openBytes(file);
  return parseBook(bytes, name, reading);
}

export const paragraphsOfFile = onceForEach((book: ReadBook) => rereadable(book.text.length, () => paragraphsOf(book)));

export function chaptersOfFile(book: ReadBook, onProgress?: OnProgress): ChapterStart[] {
  return findChapters(book, reported(paragraphsOfFile(book), book.characters, onProgress));
}

function sentencesOfFile(book: ReadBook, onProgress?: OnProgress): Iterable<Sentence> {
  const sentences = sentencesOf(book, paragraphsOfFile(book), partOf(onProgress, 0, 0.05));
  return reported(sentences, book.characters, partOf(onProgress, 0.05, 1));
}

/** The beginnings of the first paragraphs, by which to judge the encoding. */
export function previewBook(book: ReadBook, count: number): string[] {
  const preview: string[] = [];
  for (const { text } of paragraphsOfFile(book)) if (preview.push(opening(text, PREVIEW_LENGTH)) >= count) break;
  return preview;
}

/** A book that was just read has more to tell than one that is stored. */
export function bookWarnings(book: BookFile & Partial<ReadBook>): Wording[] {
  const { fileName, invalid, encoding, pictures = 0, notes = 0 } = book;
  return [
    ...(invalid > 0 ? [notices.invalidBytes(fileName, invalid, encoding)] : []),
    ...(pictures > 0 ? [bookNotices.pictures(fileName, pictures)] : []),
    ...(notes > 0 ? [bookNotices.notesPassedOver(fileName, notes)] : []),
  ];
}

/**
 * A file that reads as a book's very sentences is that book, with all that the user did to it, and brings it back if it
 * was removed. A new one is stored in steps, between which others may write, and appears with the last.
 */
export function addBook(workspace: Workspace, book: ReadBook, onProgress?: OnProgress): Book {
  const show = ({ id, name }: Pick<Book, 'id' | 'name'>, kind: ActKind): Book => {
    const what = { kind, subject: name, bookId: id };
    workspace.write((db) => recordAct(db, what, () => deleteRemoval(db, id)));
    return findBook(workspace, id);
  };
  const compared = store.selectBooksWithText(workspace.reader, book, partOf(onProgress, 0, 0));
  const known = compared.find(
    ({ id }) => hasSentencesOf(workspace, id, book, onProgress) && hasWordsOf(workspace, id, book),
  );
  if (known) return show(known, 'restoreBook');
  const chapters = chaptersOfFile(book, partOf(onProgress, 0, 0.2));
  const id = workspace.write((db) => store.beginBook(db, book));
  let isAbandoned = false;
  try {
    for (const piece of piecesOf(book.text, partOf(onProgress, 0.2, 0.3)))
      workspace.write((db) => insertTextPiece(db, id, piece));
    const sentences = storeSentences(workspace, id, sentencesOfFile(book, partOf(onProgress, 0.3, 1)));
    onProgress?.(1);
    return workspace.write((db) => {
      const addedMeanwhile = store
        .selectBooksWithText(db, book)
        .find((each) => !compared.some((other) => other.id === each.id));
      if (addedMeanwhile) return addedMeanwhile;
      store.finishBook(db, id, sentences);
      replaceChapters(db, id, chapters);
      // It enters as a removed book, so that to undo adding it is to remove it.
      insertRemoval(db, id);
      return show({ id, name: book.name }, 'addBook');
    });
  } catch (error) {
    isAbandoned = (error as Problem).code === 'abandoned';
    throw error;
  } finally {
    if (isAbandoned) discardUnfinished(workspace, id);
    else workspace.write((db) => store.deleteUnfinishedBooks(db, id));
  }
}

/** To delete much of a long book at once would hold the lock for long, so it is left to `freeSpace`. */
function discardUnfinished(workspace: Workspace, id: number): void {
  workspace.write((db) => {
    insertRemoval(db, id);
    eraseBook(workspace, id);
  });
}

/** A later release may find other sentences in the same text. */
export function hasSentencesOf(workspace: Workspace, id: number, book: ReadBook, onProgress?: OnProgress): boolean {
  const stored = store.selectSentences(workspace.reader, id, WHOLE_BOOK);
  for (const { start, text } of sentencesOfFile(book, onProgress)) {
    const other = stored.next();
    if (other.done || other.value.start !== start || other.value.text !== text) return false;
  }
  return Boolean(stored.next().done);
}

/** Two corpora of one text may cut and tag it differently. */
function hasWordsOf(workspace: Workspace, id: number, { given = [] }: ReadBook): boolean {
  const stored = selectGivenWords(workspace.reader, id, WHOLE_BOOK);
  return given.every(({ start, words }) => isDeepStrictEqual(stored.get(start), words));
}

/** Returns their number. The lock is free while the next step's sentences are found. */
function storeSentences(workspace: Workspace, id: number, sentences: Iterable<Sentence>): number {
  const step: Sentence[] = [];
  const writeStep = (): void =>
    workspace.write((db) => {
      store.insertSentences(db, id, step);
      insertGivenWords(db, id, step.splice(0));
    });
  let count = 0;
  for (const sentence of sentences) {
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
  const subject = name.trim();
  act(workspace, { kind: 'renameBook', subject, bookId: id }, (db) => store.updateBookName(db, id, subject));
}

/** Hides it. `removal.ts` has what follows. */
export function removeBook(workspace: Workspace, id: number): void {
  releaseReserveIfFull(workspace.folder);
  const subject = findBook(workspace, id).name;
  act(workspace, { kind: 'removeBook', subject, bookId: id }, (db) => insertRemoval(db, id));
}

/** The sentences that start in a span, by default all. Excluded ones are there too, marked. */
export function* bookSentences(workspace: Workspace, id: number, span?: Span): Generator<BookSentence> {
  const whole = { start: 0, end: findBook(workspace, id).characters };
  const exclusions = selectExclusions(workspace.reader, id);
  for (const sentence of store.selectSentences(workspace.reader, id, span ?? whole)) {
    yield Object.assign(sentence, { excluded: covers(exclusions, sentence.start) });
  }
}

/** The sentences that count: those that adaption learns from and exports hold. */
export function* includedSentences(workspace: Workspace, id: number, span?: Span): Generator<Sentence> {
  for (const { excluded, ...sentence } of bookSentences(workspace, id, span)) if (!excluded) yield sentence;
}

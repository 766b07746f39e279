// The raw corpora: each book's file and sentences.
import { stopIfAbandoned } from '../engine/abandonment.ts';
import type { BookFile, ReadBook } from '../engine/formats/book.ts';
import type { OnProgress } from '../engine/progress.ts';
import type { Gap } from '../engine/text/excerpt.ts';
import type { Span } from '../engine/text/offsets.ts';
import type { Sentence } from '../engine/text/sentences.ts';
import { selectBookIdsOfText } from './book-texts.ts';
import type { Database } from './database.ts';

export interface Book extends BookFile {
  id: number;
  /** The length of its text, in code points. */
  characters: number;
  sentences: number;
  /** ISO 8601. */
  addedAt: string;
}

type SentenceRow = [text: string, start: number, end: number, gaps: string, paragraph: number, spaceAfter: string];

const COLUMNS = `id, name, file_name AS fileName, format, encoding, checksum, invalid, characters, sentences,
  added_at AS addedAt`;
/** A book has no count of sentences while it is being added. */
const SELECT_BOOKS = `
  SELECT ${COLUMNS} FROM (SELECT * FROM books WHERE sentences > 0 AND id NOT IN (SELECT book_id FROM removed_books))`;
/** With those that are removed, and can be brought back. */
const SELECT_KEPT_BOOKS = `
  SELECT ${COLUMNS}
  FROM (SELECT * FROM books WHERE sentences > 0 AND id NOT IN (SELECT book_id FROM removed_books WHERE erased))`;

export const SELECT_SENTENCES = `
  SELECT text, start, end, gaps, paragraph, space_after
  FROM sentences WHERE book_id = ? AND start >= ? AND start < ? ORDER BY start LIMIT 500`;

/** Begins a book, which nothing sees until `finishBook`, and returns its id. */
export function beginBook(db: Database, book: Omit<Book, 'id' | 'sentences' | 'addedAt'>): number {
  const { lastInsertRowid: id } = db
    .prepare(
      `INSERT INTO books (name, file_name, format, encoding, checksum, serial, invalid, characters, sentences, added_at)
       VALUES (@name, @fileName, @format, @encoding, @checksum, hex(randomblob(16)), @invalid, @characters, 0, @addedAt)`,
    )
    .run({ ...book, addedAt: new Date().toISOString() });
  return Number(id);
}

export function insertSentences(db: Database, bookId: number, sentences: Sentence[]): void {
  const insert = db.prepare(
    'INSERT INTO sentences (book_id, start, end, paragraph, text, space_after, gaps) VALUES (?, ?, ?, ?, ?, ?, ?)',
  );
  for (const { start, end, paragraph, text, spaceAfter, gaps } of sentences) {
    insert.run(bookId, start, end, paragraph, text, spaceAfter, gaps.length > 0 ? JSON.stringify(gaps) : '[]');
  }
}

export function finishBook(db: Database, id: number, sentences: number): void {
  db.prepare('UPDATE books SET sentences = ? WHERE id = ?').run(sentences, id);
}

/** That book if it is unfinished, and any that were begun a day ago, which a kill must have left. */
export function deleteUnfinishedBooks(db: Database, id: number): void {
  const query = `DELETE FROM books WHERE sentences = 0 AND (id = ? OR unixepoch(added_at) < unixepoch('now', '-1 day'))`;
  db.prepare(query).run(id);
}

export function selectBooks(db: Database): Book[] {
  return db.prepare<[], Book>(`${SELECT_BOOKS} ORDER BY id`).all();
}

export function selectBook(db: Database, id: number): Book | undefined {
  return db.prepare<[number], Book>(`${SELECT_BOOKS} WHERE id = ?`).get(id);
}

export function hasBooks(db: Database): boolean {
  return db.prepare(SELECT_BOOKS).get() !== undefined;
}

/** Those that were read from files with any of these checksums. */
export function selectBooksOfFiles(db: Database, checksums: string[]): Book[] {
  const query = `${SELECT_BOOKS} WHERE checksum IN (SELECT value FROM json_each(?)) ORDER BY id`;
  return db.prepare<[string], Book>(query).all(JSON.stringify(checksums));
}

/** Those with corrections, exclusions or labels, removed ones too. */
export function selectWorkedBooks(db: Database): Book[] {
  const worked = 'SELECT book_id FROM fixes UNION SELECT book_id FROM exclusions UNION SELECT book_id FROM labels';
  return db.prepare<[], Book>(`${SELECT_KEPT_BOOKS} WHERE id IN (${worked}) ORDER BY id`).all();
}

export function selectKeptBooks(db: Database): Book[] {
  return db.prepare<[], Book>(`${SELECT_KEPT_BOOKS} ORDER BY id`).all();
}

/** The book of the Library that has this text, whatever bytes and encoding gave it. */
export function selectSameBook(db: Database, file: ReadBook): Book | undefined {
  return selectBooksWithText(db, file).find(({ id }) => selectBook(db, id));
}

/** Removed ones come last. Of the others, those that the user worked on come first, and then those of these bytes. */
export function selectBooksWithText(
  db: Database,
  { format, text, characters, checksum }: ReadBook,
  onProgress?: OnProgress,
): Book[] {
  const ids = selectBookIdsOfText(db, text, characters, onProgress);
  if (ids.length === 0) return [];
  const query = `${SELECT_KEPT_BOOKS} AS book WHERE id IN (SELECT value FROM json_each(@ids)) AND format = @format
    ORDER BY book.id IN (SELECT book_id FROM removed_books), book.id NOT IN (SELECT book_id FROM fixes),
      book.id NOT IN (SELECT book_id FROM exclusions), checksum <> @checksum, book.id DESC`;
  return db.prepare<object, Book>(query).all({ ids: JSON.stringify(ids), format, checksum });
}

export function updateBookName(db: Database, id: number, name: string): void {
  db.prepare('UPDATE books SET name = ? WHERE id = ?').run(name, id);
}

/** The sentences that start in a span. They come a page at a time, which leaves the connection free in between. */
export function* selectSentences(db: Database, bookId: number, span: Span): Generator<Sentence> {
  const query = db.prepare<number[], SentenceRow>(SELECT_SENTENCES).raw();
  let page = query.all(bookId, span.start, span.end);
  while (page.length > 0) {
    stopIfAbandoned();
    for (const row of page) yield sentenceOf(row);
    page = query.all(bookId, sentenceOf(page[page.length - 1]).end, span.end);
  }
}

function sentenceOf([text, start, end, gaps, paragraph, spaceAfter]: SentenceRow): Sentence {
  return { text, start, end, gaps: gaps === '[]' ? [] : (JSON.parse(gaps) as Gap[]), paragraph, spaceAfter };
}

export function selectSentenceStarts(db: Database, bookId: number): number[] {
  return db
    .prepare<[number], number>('SELECT start FROM sentences WHERE book_id = ? ORDER BY start')
    .pluck()
    .all(bookId);
}

export function selectParagraphStarts(db: Database, bookId: number): number[] {
  const query = 'SELECT min(start) FROM sentences WHERE book_id = ? GROUP BY paragraph ORDER BY 1';
  return db.prepare<[number], number>(query).pluck().all(bookId);
}

export function selectSentenceText(db: Database, bookId: number, start: number): string | undefined {
  const query = 'SELECT text FROM sentences WHERE book_id = ? AND start = ?';
  return db.prepare<number[], string>(query).pluck().get(bookId, start);
}

/** The sentences that hold these characters, in order. */
export function selectSentencesWith(db: Database, bookId: number, text: string): Pick<Sentence, 'start' | 'text'>[] {
  const query = 'SELECT start, text FROM sentences WHERE book_id = ? AND instr(text, ?) ORDER BY start';
  return db.prepare<[number, string], Pick<Sentence, 'start' | 'text'>>(query).all(bookId, text);
}

/** How many of these texts are sentences of the book. */
export function countSentencesAmong(db: Database, bookId: number, texts: string[]): number {
  const query =
    'SELECT count(DISTINCT text) FROM sentences WHERE book_id = ? AND text IN (SELECT value FROM json_each(?))';
  return db.prepare(query).pluck().get(bookId, JSON.stringify(texts)) as number;
}

/** The run of whole sentences that a span touches, if it touches any. */
export function selectTouched(db: Database, bookId: number, { start, end }: Span): Span | undefined {
  const lastBefore = db.prepare<number[], Span>(
    'SELECT start, end FROM sentences WHERE book_id = ? AND start < ? ORDER BY start DESC LIMIT 1',
  );
  const around = lastBefore.get(bookId, start + 1);
  const [first] = around && around.end > start ? [around] : selectSentences(db, bookId, { start, end });
  const last = lastBefore.get(bookId, end);
  return first && last && start < end ? { start: first.start, end: last.end } : undefined;
}

// Books on their way out. A removed one is hidden and whole, until it is erased and its rows are deleted.
import type { Database } from './database.ts';
import { RETIRED } from './word-index.ts';

export interface RemovedBook {
  id: number;
  name: string;
  /** In seconds since 1970. */
  removedAt: number;
}

const RETIRED_INDEXES = `SELECT id FROM word_indexes WHERE tagger = ${RETIRED}`;
const ERASED = 'SELECT book_id FROM removed_books WHERE erased';
/** An unfinished run still needs its sentences. */
const RUNS_OF_GONE_BOOKS = `
  SELECT runs.id FROM runs, json_each(runs.books) WHERE finished_at IS NOT NULL
  AND value ->> 'id' NOT IN (SELECT id FROM books)`;

/** The rows that nothing needs any more, each table before those whose deletion would cascade to it. */
export const WASTE = [
  `word_blocks WHERE index_id IN (${RETIRED_INDEXES})`,
  `word_types WHERE index_id IN (${RETIRED_INDEXES})`,
  `word_indexes WHERE id IN (${RETIRED_INDEXES})`,
  `samples WHERE id IN (SELECT sample_id FROM sample_sentences WHERE book_id IN (${ERASED}))`,
  `given_words WHERE book_id IN (${ERASED})`,
  `sentences WHERE book_id IN (${ERASED})`,
  `books WHERE id IN (${ERASED})`,
  `selections WHERE run_id IN (${RUNS_OF_GONE_BOOKS}) AND book_id NOT IN (SELECT id FROM books)`,
  `jobs WHERE kind = 'compare' AND state = 'done' AND task ->> 'bookId' NOT IN (SELECT id FROM books)`,
];

/** The latest first. */
export function selectRemovedBooks(db: Database): RemovedBook[] {
  const query = `
    SELECT id, name, removed_at AS removedAt FROM removed_books JOIN books ON id = book_id
    WHERE NOT erased ORDER BY removed_at DESC, id DESC`;
  return db.prepare<[], RemovedBook>(query).all();
}

/** When the book that has waited longest was removed. */
export function selectOldestRemoval(db: Database): number | undefined {
  return (
    db.prepare<[], number | null>('SELECT min(removed_at) FROM removed_books WHERE NOT erased').pluck().get() ??
    undefined
  );
}

export function insertRemoval(db: Database, bookId: number): void {
  db.prepare('INSERT OR IGNORE INTO removed_books (book_id) VALUES (?)').run(bookId);
  restartRemovals(db, [bookId]);
}

/** A removed book's time runs from now. Its indexes can be made again, so they don't wait for it. */
export function restartRemovals(db: Database, bookIds: number[]): void {
  const [among, ids] = ['book_id IN (SELECT value FROM json_each(?))', JSON.stringify(bookIds)];
  db.prepare(`UPDATE removed_books SET removed_at = unixepoch() WHERE ${among}`).run(ids);
  db.prepare(`UPDATE word_indexes SET tagger = ${RETIRED} WHERE ${among}`).run(ids);
}

export function deleteRemoval(db: Database, bookId: number): void {
  db.prepare('DELETE FROM removed_books WHERE book_id = ? AND NOT erased').run(bookId);
}

/** Puts removed books past bringing back. */
export function markErased(db: Database, bookIds: number[]): void {
  const query = 'UPDATE removed_books SET erased = 1 WHERE book_id IN (SELECT value FROM json_each(?))';
  if (db.prepare(query).run(JSON.stringify(bookIds)).changes === 0) return;
  // An act on a subcorpus's sample, or that added a folder, holds rows of several books.
  db.exec(`
    DELETE FROM acts WHERE book_id IN (${ERASED})
    OR id IN (SELECT act_id FROM act_rows WHERE coalesce(new_row, old_row) ->> 'book_id' IN (${ERASED}))`);
}

export function hasWaste(db: Database, waste: string): boolean {
  return db.prepare(`SELECT 1 FROM ${waste}`).get() !== undefined;
}

export function deleteWaste(db: Database, waste: string, rows: number): void {
  db.prepare(`DELETE FROM ${waste} LIMIT ?`).run(rows);
}

/** What a run shows of its gains is sentences of its books. */
export function deleteGainsOfGoneBooks(db: Database): void {
  db.exec(`UPDATE runs SET gains = '[]' WHERE gains <> '[]' AND id IN (${RUNS_OF_GONE_BOOKS})`);
}

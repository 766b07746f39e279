// The user's fixes to a book, in the order they were made. Those undone are the last, and wait to be redone.
import type { Span } from '../engine/text/excerpt.ts';
import type { Pin } from '../engine/text/tokens.ts';
import type { Database } from './database.ts';
import { reviseFix } from './revisions.ts';

/** Some characters, and the words that they are. The pins count from the start of `text`. */
export interface Fix {
  text: string;
  pins: Pin[];
}

export interface Place {
  /** Where the sentence starts in its book, in code points. */
  sentence: number;
  /** A UTF-16 index in the sentence's text. */
  start: number;
}

export interface StoredFix extends Fix {
  id: number;
  places: number;
  undone: boolean;
}

export const SELECT_PLACES = `
  SELECT fix_id AS id, sentence, start FROM fixes JOIN fix_places ON fix_id = id
  WHERE book_id = ? AND NOT undone AND sentence >= ? AND sentence < ? ORDER BY id`;

/** Forgets what was undone, as an editor does. */
export function insertFix(db: Database, bookId: number, { text, pins }: Fix, places: Place[]): void {
  db.prepare('DELETE FROM fixes WHERE book_id = ? AND undone').run(bookId);
  const { lastInsertRowid: id } = db
    .prepare('INSERT INTO fixes (book_id, text, pins) VALUES (?, ?, ?)')
    .run(bookId, text, JSON.stringify(pins));
  const insert = db.prepare('INSERT OR IGNORE INTO fix_places VALUES (?, ?, ?)');
  for (const { sentence, start } of places) insert.run(id, sentence, start);
  reviseFix(db, Number(id));
}

/** The oldest first. */
export function selectFixes(db: Database, bookId: number): StoredFix[] {
  return db
    .prepare<[number], Omit<StoredFix, 'pins'> & { pins: string }>(
      `SELECT id, text, pins, undone, (SELECT count(*) FROM fix_places WHERE fix_id = id) AS places
       FROM fixes WHERE book_id = ? ORDER BY id`,
    )
    .all(bookId)
    .map((row) => ({ ...row, pins: JSON.parse(row.pins), undone: Boolean(row.undone) }));
}

/** The places of the fixes in force, in the sentences that start in a span. The oldest fix's come first. */
export function selectPlaces(db: Database, bookId: number, { start, end }: Span): (Place & { id: number })[] {
  return db.prepare<number[], Place & { id: number }>(SELECT_PLACES).all(bookId, start, end);
}

export function undoLastFix(db: Database, bookId: number): void {
  toggleFix(db, 'SELECT max(id) FROM fixes WHERE book_id = ? AND NOT undone', bookId);
}

export function redoNextFix(db: Database, bookId: number): void {
  toggleFix(db, 'SELECT min(id) FROM fixes WHERE book_id = ? AND undone', bookId);
}

export function deleteFix(db: Database, id: number): void {
  reviseFix(db, id);
  db.prepare('DELETE FROM fixes WHERE id = ?').run(id);
}

function toggleFix(db: Database, which: string, bookId: number): void {
  const query = `UPDATE fixes SET undone = NOT undone WHERE id = (${which}) RETURNING id`;
  const id = db.prepare<[number], number>(query).pluck().get(bookId);
  if (id) reviseFix(db, id);
}

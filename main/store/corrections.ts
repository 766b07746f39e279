// The user's corrections to a book, in the order they were made. Those undone are the last, and wait to be redone.
import type { Span } from '../engine/text/offsets.ts';
import type { CorrectedWord } from '../engine/text/tokens.ts';
import type { Database } from './database.ts';
import { reviseCorrection } from './revisions.ts';

/** Some characters, and the words that they are. Their spans count from the start of `text`. */
export interface Correction {
  text: string;
  correctedWords: CorrectedWord[];
}

export interface Site {
  /** Where the sentence starts in its book, in code points. */
  sentence: number;
  /** A UTF-16 index in the sentence's text. */
  start: number;
}

export interface StoredCorrection extends Correction {
  id: number;
  sites: number;
  undone: boolean;
}

export const SELECT_SITES = `
  SELECT fix_id AS id, sentence, start FROM fixes JOIN fix_places ON fix_id = id
  WHERE book_id = ? AND NOT undone AND sentence >= ? AND sentence < ? ORDER BY id`;

/** Forgets what was undone, as an editor does. */
export function insertCorrection(
  db: Database,
  bookId: number,
  { text, correctedWords }: Correction,
  sites: Site[],
): void {
  db.prepare('DELETE FROM fixes WHERE book_id = ? AND undone').run(bookId);
  const { lastInsertRowid: id } = db
    .prepare('INSERT INTO fixes (book_id, text, pins) VALUES (?, ?, ?)')
    .run(bookId, text, JSON.stringify(correctedWords));
  const insert = db.prepare('INSERT OR IGNORE INTO fix_places VALUES (?, ?, ?)');
  for (const { sentence, start } of sites) insert.run(id, sentence, start);
  reviseCorrection(db, Number(id));
}

/** The oldest first. */
export function selectCorrections(db: Database, bookId: number): StoredCorrection[] {
  return db
    .prepare<[number], Omit<StoredCorrection, 'correctedWords'> & { correctedWords: string }>(
      `SELECT id, text, pins AS correctedWords, undone, (SELECT count(*) FROM fix_places WHERE fix_id = id) AS sites
       FROM fixes WHERE book_id = ? ORDER BY id`,
    )
    .all(bookId)
    .map((row) => ({ ...row, correctedWords: JSON.parse(row.correctedWords), undone: Boolean(row.undone) }));
}

/** The sites of the corrections in force, in the sentences that start in a span. The oldest correction's come first. */
export function selectSites(db: Database, bookId: number, { start, end }: Span): (Site & { id: number })[] {
  return db.prepare<number[], Site & { id: number }>(SELECT_SITES).all(bookId, start, end);
}

export function undoLastCorrection(db: Database, bookId: number): void {
  toggleCorrection(db, 'SELECT max(id) FROM fixes WHERE book_id = ? AND NOT undone', bookId);
}

export function redoNextCorrection(db: Database, bookId: number): void {
  toggleCorrection(db, 'SELECT min(id) FROM fixes WHERE book_id = ? AND undone', bookId);
}

export function deleteCorrection(db: Database, id: number): void {
  reviseCorrection(db, id);
  db.prepare('DELETE FROM fixes WHERE id = ?').run(id);
}

function toggleCorrection(db: Database, which: string, bookId: number): void {
  const query = `UPDATE fixes SET undone = NOT undone WHERE id = (${which}) RETURNING id`;
  const id = db.prepare<[number], number>(query).pluck().get(bookId);
  if (id) reviseCorrection(db, id);
}

// The user's corrections to a book, in the order they were made.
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
}

export const SELECT_SITES = `
  SELECT fix_id AS id, sentence, start FROM fixes JOIN fix_places ON fix_id = id
  WHERE book_id = ? AND sentence >= ? AND sentence < ? ORDER BY id`;

/** Returns its id. */
export function insertCorrection(
  db: Database,
  bookId: number,
  { text, correctedWords }: Correction,
  sites: Site[],
): number {
  const { lastInsertRowid: id } = db
    .prepare('INSERT INTO fixes (book_id, text, pins) VALUES (?, ?, ?)')
    .run(bookId, text, JSON.stringify(correctedWords));
  const insert = db.prepare('INSERT OR IGNORE INTO fix_places VALUES (?, ?, ?)');
  for (const { sentence, start } of sites) insert.run(id, sentence, start);
  reviseCorrection(db, Number(id));
  return Number(id);
}

export function hasCorrections(db: Database, bookId: number): boolean {
  return db.prepare('SELECT 1 FROM fixes WHERE book_id = ?').get(bookId) !== undefined;
}

/** The oldest first. */
export function selectCorrections(db: Database, bookId: number): StoredCorrection[] {
  return db
    .prepare<[number], Omit<StoredCorrection, 'correctedWords'> & { correctedWords: string }>(
      `SELECT id, text, pins AS correctedWords, (SELECT count(*) FROM fix_places WHERE fix_id = id) AS sites
       FROM fixes WHERE book_id = ? ORDER BY id`,
    )
    .all(bookId)
    .map((row) => ({ ...row, correctedWords: JSON.parse(row.correctedWords) }));
}

/** The sites of the corrections, in the sentences that start in a span. The oldest correction's come first. */
export function selectSites(db: Database, bookId: number, { start, end }: Span): (Site & { id: number })[] {
  return db.prepare<number[], Site & { id: number }>(SELECT_SITES).all(bookId, start, end);
}

export function selectCorrectionText(db: Database, id: number): { bookId: number; text: string } | undefined {
  const query = 'SELECT book_id AS bookId, text FROM fixes WHERE id = ?';
  return db.prepare<[number], { bookId: number; text: string }>(query).get(id);
}

export function deleteCorrection(db: Database, id: number): void {
  reviseCorrection(db, id);
  db.prepare('DELETE FROM fixes WHERE id = ?').run(id);
}

/** The questions of the review queue that the user has skipped, each as its words with spaces between them. */
export function selectSkipped(db: Database, bookId: number): string[] {
  return db.prepare<[number], string>('SELECT words FROM skipped_doubts WHERE book_id = ?').pluck().all(bookId);
}

export function insertSkipped(db: Database, bookId: number, words: string): void {
  db.prepare('INSERT OR IGNORE INTO skipped_doubts VALUES (?, ?)').run(bookId, words);
}

export function deleteSkipped(db: Database, bookId: number): void {
  db.prepare('DELETE FROM skipped_doubts WHERE book_id = ?').run(bookId);
}

// The user's corrections to a book, in the order they were made.
import type { Span } from '../engine/text/offsets.ts';
import type { CorrectedWord } from '../engine/text/tokens.ts';
import type { Database } from './database.ts';
import { reviseCorrections } from './revisions.ts';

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

/** Returns their ids. Of two that overlap, the later in the list holds. */
export function insertCorrections(
  db: Database,
  bookId: number,
  corrections: (Correction & { sites: Site[] })[],
): number[] {
  const insert = db.prepare('INSERT INTO fixes (book_id, text, pins) VALUES (?, ?, ?)');
  const ids = corrections.map(({ text, correctedWords }) =>
    Number(insert.run(bookId, text, JSON.stringify(correctedWords)).lastInsertRowid),
  );
  const places = corrections.flatMap(({ sites }, at) => sites.map(({ sentence, start }) => [ids[at], sentence, start]));
  db.prepare('INSERT OR IGNORE INTO fix_places SELECT value ->> 0, value ->> 1, value ->> 2 FROM json_each(?)').run(
    JSON.stringify(places),
  );
  reviseCorrections(db, ids);
  return ids;
}

/** Returns its id. */
export function insertCorrection(db: Database, bookId: number, correction: Correction, sites: Site[]): number {
  return insertCorrections(db, bookId, [{ ...correction, sites }])[0];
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

/** The words of some corrections, by their ids. */
export function selectCorrectedWords(db: Database, ids: number[]): Map<number, CorrectedWord[]> {
  const query = 'SELECT id, pins FROM fixes WHERE id IN (SELECT value FROM json_each(?))';
  const rows = db.prepare<[string], [number, string]>(query).raw().all(JSON.stringify(ids));
  return new Map(rows.map(([id, words]) => [id, JSON.parse(words)]));
}

/** The texts of the sentences that start at these offsets, in order. */
export function selectSentencesAt(db: Database, bookId: number, starts: number[]): Map<number, string> {
  const query =
    'SELECT start, text FROM sentences WHERE book_id = ? AND start IN (SELECT value FROM json_each(?)) ORDER BY start';
  return new Map(db.prepare<[number, string], [number, string]>(query).raw().all(bookId, JSON.stringify(starts)));
}

export function selectCorrectionText(db: Database, id: number): { bookId: number; text: string } | undefined {
  const query = 'SELECT book_id AS bookId, text FROM fixes WHERE id = ?';
  return db.prepare<[number], { bookId: number; text: string }>(query).get(id);
}

export function deleteCorrection(db: Database, id: number): void {
  reviseCorrections(db, [id]);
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

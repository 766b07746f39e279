// Sentences that a person has checked from end to end, and how models read them.
import type { CorrectedWord, TaggedWord } from '../engine/text/tokens.ts';
import { deleteCorrection, insertCorrection } from './corrections.ts';
import type { Database } from './database.ts';

/** Where a check comes from. It stays the same when the check is revised or passed on. */
export interface CheckOrigin {
  uid: string;
  /** The model whose reading was corrected. */
  model: string;
  modelChecksum: string;
}

export interface Check extends CheckOrigin {
  /** Where the sentence starts in its book. */
  start: number;
  text: string;
  correctedWords: CorrectedWord[];
}

export interface ModelKey {
  checksum: string;
  domain: string;
}

/** Null if the model learned from the sentence. */
export type ModelReading = TaggedWord[] | null;

/** In the book's order, with the words as they were checked. */
export function selectChecks(db: Database, bookId: number): Check[] {
  return db
    .prepare<[number], Omit<Check, 'correctedWords'> & { correctedWords: string }>(
      `SELECT sentence AS start, text, pins AS correctedWords, uid, model, model_checksum AS modelChecksum
       FROM checks JOIN fixes ON id = fix_id WHERE checks.book_id = ? ORDER BY sentence`,
    )
    .all(bookId)
    .map((row) => ({ ...row, correctedWords: JSON.parse(row.correctedWords) }));
}

/** It takes the place of an earlier check of the sentence. */
export function insertCheck(db: Database, bookId: number, check: Check): void {
  const query = 'SELECT fix_id FROM checks WHERE book_id = ? AND sentence = ?';
  const earlier = db.prepare<number[], number>(query).pluck().get(bookId, check.start);
  if (earlier) deleteCorrection(db, earlier);
  const id = insertCorrection(db, bookId, check, [{ sentence: check.start, start: 0 }]);
  const { start, uid, model, modelChecksum } = check;
  db.prepare('INSERT INTO checks VALUES (?, ?, ?, ?, ?, ?)').run(bookId, start, id, uid, model, modelChecksum);
}

/** By where their sentence starts. */
export function selectReadings(db: Database, bookId: number, model: ModelKey): Map<number, ModelReading> {
  const rows = db
    .prepare<[number, string, string], [number, string | null]>(
      'SELECT sentence, words FROM model_readings WHERE book_id = ? AND model_checksum = ? AND domain = ?',
    )
    .raw()
    .all(bookId, model.checksum, model.domain);
  return new Map(rows.map(([start, words]) => [start, words && JSON.parse(words)]));
}

/** The first reading stays. */
export function insertReading(
  db: Database,
  bookId: number,
  start: number,
  { checksum, domain }: ModelKey,
  words: ModelReading,
): void {
  const insert = db.prepare('INSERT OR IGNORE INTO model_readings VALUES (?, ?, ?, ?, ?)');
  insert.run(bookId, checksum, domain, start, words && JSON.stringify(words));
}

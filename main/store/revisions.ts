// Numbers each change to corrections and dictionary, so that whoever keeps tagged text can tell what is out of date.
import { viewOf } from '../engine/text/view.ts';
import type { Database } from './database.ts';

/** Stands for a change to so many words that few sentences would lack them all, and listing them would take long. */
export const ALL_WORDS = '';
export const MOST_WORDS_LISTED = 10_000;

/** Marks the sentences in which a correction applies. */
export function reviseCorrection(db: Database, correctionId: number): void {
  db.prepare(
    `INSERT OR REPLACE INTO revisions (book_id, sentence)
     SELECT DISTINCT book_id, sentence FROM fixes JOIN fix_places ON fix_id = id WHERE id = ?`,
  ).run(correctionId);
}

export function reviseWords(db: Database, words: { word: string }[]): void {
  const insert = db.prepare('INSERT OR REPLACE INTO revisions (symbols) VALUES (?)');
  if (words.length > MOST_WORDS_LISTED) insert.run(ALL_WORDS);
  else for (const { word } of words) insert.run(viewOf(word).symbols);
}

/** It never falls, even when a book takes its rows with it. */
export function selectRevision(db: Database): number {
  return db.prepare<[], number>(`SELECT seq FROM sqlite_sequence WHERE name = 'revisions'`).pluck().get() ?? 0;
}

/** It reads back from the last row: the index on books would read every word of a large dictionary. */
export function selectWordRevision(db: Database): number {
  const query = 'SELECT number FROM revisions NOT INDEXED WHERE book_id IS NULL ORDER BY number DESC LIMIT 1';
  return db.prepare<[], number>(query).pluck().get() ?? 0;
}

export function selectRevisedSentences(db: Database, bookId: number, since: number): number[] {
  const query = 'SELECT sentence FROM revisions WHERE book_id = ? AND number > ? ORDER BY sentence';
  return db.prepare<number[], number>(query).pluck().all(bookId, since);
}

/** In the model's view. */
export function selectRevisedWords(db: Database, since: number): string[] {
  const query = 'SELECT symbols FROM revisions WHERE number > ? AND book_id IS NULL';
  return db.prepare<[number], string>(query).pluck().all(since);
}

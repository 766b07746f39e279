// Numbers each change to corrections and dictionary, so that whoever keeps tagged text can tell what is out of date.
import { viewOf } from '../engine/text/view.ts';
import type { Database } from './database.ts';

/** Stands for a change to so many words that few sentences would lack them all, and listing them would take long. */
export const ALL_WORDS = '';
export const MOST_WORDS_LISTED = 10_000;

/** Marks the sentences in which these corrections apply. */
export function reviseCorrections(db: Database, ids: number[]): void {
  db.prepare(
    `INSERT OR REPLACE INTO revisions (book_id, sentence)
     SELECT DISTINCT book_id, sentence FROM fixes JOIN fix_places ON fix_id = id
     WHERE id IN (SELECT value FROM json_each(?))`,
  ).run(JSON.stringify(ids));
}

/** `spelling` is the key under which the word is stored, or was. */
export function reviseWords(db: Database, words: { word: string; spelling: string }[]): void {
  const insert = db.prepare('INSERT OR REPLACE INTO revisions (symbols) VALUES (?)');
  if (words.length > MOST_WORDS_LISTED) return void insert.run(ALL_WORDS);
  const insertEntry = db.prepare('INSERT OR REPLACE INTO revised_entries VALUES (?, ?, ?)');
  for (const { word, spelling } of words) {
    const { symbols } = viewOf(word);
    insertEntry.run(spelling, symbols, insert.run(symbols).lastInsertRowid);
  }
}

/** The entries that were added, changed or deleted, or undefined if they were too many to list. */
export function selectRevisedEntries(db: Database, since: number): { spelling: string; symbols: string }[] | undefined {
  if (db.prepare('SELECT 1 FROM revisions WHERE symbols = ? AND number > ?').get(ALL_WORDS, since)) return undefined;
  const query = 'SELECT spelling, symbols FROM revised_entries WHERE revision > ?';
  return db.prepare<[number], { spelling: string; symbols: string }>(query).all(since);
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

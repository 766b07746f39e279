// The workspace's dictionary, and the learned words that the user has rejected. No word is in both.
import { simplified } from '../engine/text/script.ts';
import type { DictionaryEntry } from '../engine/text/tokens.ts';
import type { Database } from './database.ts';
import { reviseWords } from './revisions.ts';

export function selectEntries(db: Database): DictionaryEntry[] {
  return db
    .prepare<[], { word: string; tag: string | null; force: number }>(
      'SELECT word, tag, force FROM dictionary ORDER BY spelling',
    )
    .all()
    .map(({ word, tag, force }) => ({ word, ...(tag && { tag }), force: Boolean(force) }));
}

export function selectRejected(db: Database): string[] {
  return db.prepare<[], string>('SELECT word FROM rejected_words ORDER BY spelling').pluck().all();
}

/** A word that is there already keeps its tag, unless it is given another, and stays forced. */
export function insertEntries(db: Database, entries: DictionaryEntry[]): void {
  const rows = JSON.stringify(entries.map(({ word, tag, force }) => [simplified(word), word, tag, Number(force)]));
  // One statement for all: under the history's triggers, each keeps a journal of its own.
  db.prepare(
    `INSERT INTO dictionary SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3 FROM json_each(?) WHERE true
     ON CONFLICT (spelling) DO UPDATE SET tag = coalesce(excluded.tag, tag), force = max(excluded.force, force)`,
  ).run(rows);
  db.exec('DELETE FROM rejected_words WHERE spelling IN (SELECT spelling FROM dictionary)');
  reviseWords(db, entries);
}

export function insertRejected(db: Database, word: string): void {
  deleteWord(db, word);
  db.prepare('INSERT INTO rejected_words VALUES (?, ?)').run(simplified(word), word);
}

/** From either list. An entry with radicals may be stored under them as its spelling. */
export function deleteWord(db: Database, word: string): void {
  db.prepare('DELETE FROM dictionary WHERE spelling = ? OR word = ?').run(simplified(word), word);
  db.prepare('DELETE FROM rejected_words WHERE spelling = ? OR word = ?').run(simplified(word), word);
  reviseWords(db, [{ word }]);
}

export function deleteEntries(db: Database): void {
  reviseWords(db, db.prepare<[], { word: string }>('DELETE FROM dictionary RETURNING word').all());
}

// The workspace's dictionary, and the learned words that the user has rejected. No word is in both.
import { simplified } from '../engine/text/script.ts';
import type { DictionaryEntry } from '../engine/text/tokens.ts';
import type { Database } from './database.ts';
import { reviseWords } from './revisions.ts';

interface Row {
  spelling: string;
  word: string;
  tag: string | null;
  force: number;
}

const entryOf = ({ word, tag, force }: Row): DictionaryEntry => ({ word, ...(tag && { tag }), force: Boolean(force) });

export function selectEntries(db: Database, offset = 0, limit = -1): DictionaryEntry[] {
  const query = 'SELECT word, tag, force FROM dictionary ORDER BY spelling LIMIT ? OFFSET ?';
  return db.prepare<number[], Row>(query).all(limit, offset).map(entryOf);
}

export function countEntries(db: Database): number {
  return db.prepare('SELECT count(*) FROM dictionary').pluck().get() as number;
}

/** Those whose spelling holds the text, and all that have more than Chinese characters, which a search may fold. */
export function selectEntriesLike(db: Database, text: string): DictionaryEntry[] {
  const query = `SELECT word, tag, force FROM dictionary
    WHERE instr(spelling, ?) OR spelling GLOB '*[^㐀-鿿]*' ORDER BY spelling`;
  return db.prepare<[string], Row>(query).all(text).map(entryOf);
}

/** All the entries, or those of some spellings, each after its spelling. */
export function selectSpeltEntries(db: Database, spellings?: string[]): [string, DictionaryEntry][] {
  const among = 'SELECT * FROM dictionary WHERE spelling IN (SELECT value FROM json_each(?))';
  const rows = spellings
    ? db.prepare<[string], Row>(among).all(JSON.stringify(spellings))
    : db.prepare<[], Row>('SELECT * FROM dictionary').all();
  return rows.map((row) => [row.spelling, entryOf(row)]);
}

export function selectRejected(db: Database): string[] {
  return db.prepare<[], string>('SELECT word FROM rejected_words ORDER BY spelling').pluck().all();
}

/** A word that is there already keeps its tag, unless it is given another, and stays forced. */
export function insertEntries(db: Database, entries: DictionaryEntry[]): void {
  const spelt = entries.map((entry) => ({ ...entry, spelling: simplified(entry.word) }));
  const rows = JSON.stringify(spelt.map(({ spelling, word, tag, force }) => [spelling, word, tag, Number(force)]));
  // One statement for all: under the history's triggers, each keeps a journal of its own.
  db.prepare(
    `INSERT INTO dictionary SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3 FROM json_each(?) WHERE true
     ON CONFLICT (spelling) DO UPDATE SET tag = coalesce(excluded.tag, tag), force = max(excluded.force, force)`,
  ).run(rows);
  db.exec('DELETE FROM rejected_words WHERE (SELECT 1 FROM dictionary WHERE spelling = rejected_words.spelling)');
  reviseWords(db, spelt);
}

export function insertRejected(db: Database, word: string): void {
  deleteWord(db, word);
  db.prepare('INSERT INTO rejected_words VALUES (?, ?)').run(simplified(word), word);
}

/** From either list. An entry with radicals may be stored under them as its spelling. */
export function deleteWord(db: Database, word: string): void {
  const spelling = simplified(word);
  const deleted = db
    .prepare<string[], Row>('DELETE FROM dictionary WHERE spelling = ? OR word = ? RETURNING spelling, word')
    .all(spelling, word);
  db.prepare('DELETE FROM rejected_words WHERE spelling = ? OR word = ?').run(spelling, word);
  reviseWords(db, [{ word, spelling }, ...deleted]);
}

export function deleteEntries(db: Database): void {
  reviseWords(db, db.prepare<[], Row>('DELETE FROM dictionary RETURNING spelling, word').all());
}

// Random samples of a book or subcorpus.
import type { Database } from './database.ts';
import type { Part } from './subcorpora.ts';

export interface Sample {
  id: number;
  /** The same in every workspace that has the sample. */
  uid: string;
  /** Of the book or subcorpus. */
  name: string;
  seed: number;
  /** What it was drawn from. One that was `received` from a co-author has none. */
  parts: Part[];
  /** How many sentences it was drawn from. */
  population: number;
  received: boolean;
}

export interface SampleSentence {
  /** Its place in the draw. */
  number: number;
  bookId: number;
  /** Where it starts in its book. */
  start: number;
  text: string;
  /** It was left to a co-author. */
  sent: boolean;
}

/** The oldest first. A sample is out of sight while one of its books is removed. */
export function selectSamples(db: Database): (Sample & { hidden: boolean })[] {
  return db
    .prepare<[], Omit<Sample, 'parts' | 'received'> & { parts: string; received: number; hidden: number }>(
      `SELECT *, EXISTS (SELECT 1 FROM sample_sentences JOIN removed_books USING (book_id) WHERE sample_id = id) AS hidden
       FROM samples ORDER BY id`,
    )
    .all()
    .map((row) => ({ ...row, parts: JSON.parse(row.parts), received: row.received > 0, hidden: row.hidden > 0 }));
}

export function insertSample(
  db: Database,
  { uid, name, seed, parts, population, received }: Omit<Sample, 'id'>,
): number {
  const insert = db.prepare('INSERT INTO samples VALUES (NULL, ?, ?, ?, ?, ?, ?)');
  return Number(insert.run(uid, name, seed, JSON.stringify(parts), population, Number(received)).lastInsertRowid);
}

export function deleteSample(db: Database, id: number): void {
  db.prepare('DELETE FROM samples WHERE id = ?').run(id);
}

export function selectSampleSentences(db: Database, sampleId: number): SampleSentence[] {
  return db
    .prepare<[number], Omit<SampleSentence, 'sent'> & { sent: number }>(
      `SELECT number, drawn.book_id AS bookId, start, text, sent FROM sample_sentences drawn
       JOIN sentences ON sentences.book_id = drawn.book_id AND start = sentence WHERE sample_id = ? ORDER BY number`,
    )
    .all(sampleId)
    .map((row) => ({ ...row, sent: row.sent > 0 }));
}

export function insertSampleSentences(
  db: Database,
  sampleId: number,
  sentences: Pick<SampleSentence, 'number' | 'bookId' | 'start'>[],
): void {
  const insert = db.prepare('INSERT INTO sample_sentences VALUES (?, ?, ?, ?, 0)');
  for (const { number, bookId, start } of sentences) insert.run(sampleId, number, bookId, start);
}

export function markSent(db: Database, sampleId: number, numbers: number[]): void {
  const update = db.prepare('UPDATE sample_sentences SET sent = 1 WHERE sample_id = ? AND number = ?');
  for (const number of numbers) update.run(sampleId, number);
}

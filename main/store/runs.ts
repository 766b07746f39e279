import type { Settings } from '../engine/adaption/settings.ts';
import type { Span } from '../engine/text/excerpt.ts';
import type { Database } from './database.ts';

export interface Run {
  id: number;
  /** The name of the model that it makes. */
  name: string;
  base: string;
  baseChecksum: string;
  settings: Settings;
  /** As they were when it began: a book may have been renamed or removed since. */
  books: { id: number; name: string; checksum: string; excluded: Span[] }[];
  startedAt: string;
  finishedAt: string | null;
}

/** A sentence of a run's raw corpus, and where it comes from. */
export interface RunSentence {
  bookId: number;
  start: number;
  text: string;
}

type RunRow = Omit<Run, 'settings' | 'books'> & { settings: string; books: string };

const RUN = `SELECT id, name, base, base_checksum AS baseChecksum, settings, books, started_at AS startedAt,
  finished_at AS finishedAt FROM runs`;

const runOf = (row: RunRow): Run => ({ ...row, settings: JSON.parse(row.settings), books: JSON.parse(row.books) });

export function insertRun(
  db: Database,
  run: Omit<Run, 'id' | 'startedAt' | 'finishedAt'>,
  corpus: RunSentence[],
): number {
  const { lastInsertRowid: id } = db
    .prepare('INSERT INTO runs (name, base, base_checksum, settings, books, started_at) VALUES (?, ?, ?, ?, ?, ?)')
    .run(
      run.name,
      run.base,
      run.baseChecksum,
      JSON.stringify(run.settings),
      JSON.stringify(run.books),
      new Date().toISOString(),
    );
  const insert = db.prepare('INSERT INTO run_sentences VALUES (?, ?, ?, ?, ?)');
  corpus.forEach(({ bookId, start, text }, number) => insert.run(id, number, bookId, start, text));
  return Number(id);
}

/** The newest first. */
export function selectRuns(db: Database): Run[] {
  return db.prepare<[], RunRow>(`${RUN} ORDER BY id DESC`).all().map(runOf);
}

export function selectRun(db: Database, id: number): Run | undefined {
  const row = db.prepare<[number], RunRow>(`${RUN} WHERE id = ?`).get(id);
  return row && runOf(row);
}

export function selectRunNamed(db: Database, name: string): Run | undefined {
  const row = db.prepare<[string], RunRow>(`${RUN} WHERE name = ?`).get(name);
  return row && runOf(row);
}

export function selectRunSentences(db: Database, id: number): RunSentence[] {
  const query = 'SELECT book_id AS bookId, start, text FROM run_sentences WHERE run_id = ? ORDER BY number';
  return db.prepare<[number], RunSentence>(query).all(id);
}

export function finishRun(db: Database, id: number): void {
  db.prepare('UPDATE runs SET finished_at = ? WHERE id = ?').run(new Date().toISOString(), id);
  db.prepare('DELETE FROM run_sentences WHERE run_id = ?').run(id);
}

export function renameRun(db: Database, name: string, newName: string): void {
  db.prepare('UPDATE runs SET name = ? WHERE name = ?').run(newName, name);
}

export function deleteRunNamed(db: Database, name: string): void {
  db.prepare('DELETE FROM runs WHERE name = ?').run(name);
}

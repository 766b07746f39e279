import type { Settings } from '../engine/adaption/settings.ts';
import type { TaughtOrigin } from '../engine/packs/manifest.ts';
import type { Span } from '../engine/text/offsets.ts';
import type { UserWords, CorrectedWord } from '../engine/text/tokens.ts';
import type { Corpus } from '../engine/training/source-corpus.ts';
import type { Database } from './database.ts';

export interface AdaptionRun {
  id: number;
  /** The name of the model that it makes. */
  name: string;
  base: string;
  baseChecksum: string;
  settings: Settings;
  /** As they were when it began: a book may have been renamed or removed since. */
  books: { id: number; name: string; checksum: string; excluded: Span[] }[];
  /** The checked sentences that it was given, if any. */
  taught?: TaughtOrigin;
  startedAt: string;
  finishedAt: string | null;
}

/** A sentence of a run's raw corpus, and where it comes from. */
export interface RunSentence {
  bookId: number;
  start: number;
  text: string;
  /** The words that the user had corrected in it. */
  correctedWords: CorrectedWord[];
}

type RunRow = Omit<AdaptionRun, 'settings' | 'books' | 'taught'> & {
  settings: string;
  books: string;
  taught: string | null;
};

const RUN = `SELECT id, name, base, base_checksum AS baseChecksum, settings, books, taught, started_at AS startedAt,
  finished_at AS finishedAt FROM runs`;

const runOf = (row: RunRow): AdaptionRun => ({
  ...row,
  settings: JSON.parse(row.settings),
  books: JSON.parse(row.books),
  taught: row.taught === null ? undefined : JSON.parse(row.taught),
});

export function insertRun(
  db: Database,
  run: Omit<AdaptionRun, 'id' | 'startedAt' | 'finishedAt'>,
  corpus: RunSentence[],
  userWords: UserWords,
  checked: Corpus[] = [],
): number {
  const { lastInsertRowid: id } = db
    .prepare(
      `INSERT INTO runs (name, base, base_checksum, settings, books, guidance, checked, taught, started_at)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    )
    .run(
      run.name,
      run.base,
      run.baseChecksum,
      JSON.stringify(run.settings),
      JSON.stringify(run.books),
      JSON.stringify(userWords),
      JSON.stringify(checked),
      run.taught ? JSON.stringify(run.taught) : null,
      new Date().toISOString(),
    );
  const insert = db.prepare('INSERT INTO run_sentences VALUES (?, ?, ?, ?, ?, ?)');
  corpus.forEach(({ bookId, start, text, correctedWords }, number) =>
    insert.run(id, number, bookId, start, text, JSON.stringify(correctedWords)),
  );
  return Number(id);
}

/** The newest first. */
export function selectRuns(db: Database): AdaptionRun[] {
  return db.prepare<[], RunRow>(`${RUN} ORDER BY id DESC`).all().map(runOf);
}

export function selectRun(db: Database, id: number): AdaptionRun | undefined {
  const row = db.prepare<[number], RunRow>(`${RUN} WHERE id = ?`).get(id);
  return row && runOf(row);
}

export function selectRunNamed(db: Database, name: string): AdaptionRun | undefined {
  const row = db.prepare<[string], RunRow>(`${RUN} WHERE name = ?`).get(name);
  return row && runOf(row);
}

export function selectRunSentences(db: Database, id: number): RunSentence[] {
  const query =
    'SELECT book_id AS bookId, start, text, pins AS correctedWords FROM run_sentences WHERE run_id = ? ORDER BY number';
  const rows = db.prepare<[number], Omit<RunSentence, 'correctedWords'> & { correctedWords: string }>(query).all(id);
  return rows.map((row) => ({ ...row, correctedWords: JSON.parse(row.correctedWords) }));
}

/** The dictionary and the rejected words as they were when the run began. They may be large, so a `Run` lacks them. */
export function selectRunUserWords(db: Database, id: number): Required<UserWords> {
  return JSON.parse(db.prepare<[number], string>('SELECT guidance FROM runs WHERE id = ?').pluck().get(id) as string);
}

/** The checked sentences as they were when the run began. None once it has finished. */
export function selectRunChecked(db: Database, id: number): Corpus[] {
  return JSON.parse(db.prepare<[number], string>('SELECT checked FROM runs WHERE id = ?').pluck().get(id) as string);
}

/** None before the run has finished. */
export function selectGains<Gain>(db: Database, id: number): Gain[] {
  return JSON.parse(db.prepare<[number], string>('SELECT gains FROM runs WHERE id = ?').pluck().get(id) ?? '[]');
}

export function finishRun(db: Database, id: number, gains: object[]): void {
  db.prepare(`UPDATE runs SET finished_at = ?, gains = ?, checked = '[]' WHERE id = ?`).run(
    new Date().toISOString(),
    JSON.stringify(gains),
    id,
  );
  db.prepare('DELETE FROM run_sentences WHERE run_id = ?').run(id);
}

/** Renames a model both where a run made it and where one starts from it. */
export function renameRun(db: Database, name: string, newName: string): void {
  db.prepare('UPDATE runs SET base = ? WHERE base = ?').run(newName, name);
  db.prepare('UPDATE runs SET name = ? WHERE name = ?').run(newName, name);
}

export function deleteRunNamed(db: Database, name: string): void {
  db.prepare('DELETE FROM runs WHERE name = ?').run(name);
}

// What each iteration of a run selected and learned. Discovery comes before them, and is stored as number 0.
import type { Rejections } from '../engine/adaption/conditions.ts';
import type { LossValues } from '../engine/adaption/events.ts';
import type { Labelled } from '../engine/adaption/labelled.ts';
import type { LearnedWord } from '../engine/packs/learned-words.ts';
import type { TaggedWord } from '../engine/text/tokens.ts';
import type { Database } from './database.ts';

export interface StoredIteration {
  number: number;
  /** The sentences that it labelled, of those not selected before. */
  candidates: number;
  chosen: number;
  /** Those that met every condition, and wait for a later iteration. */
  deferred: number;
  rejected: Rejections;
  newWords: number;
  /** Element n: how many chosen sentences have n words that are out of the source's vocabulary. */
  oovProfile: number[];
  /** The means over its training steps, once it has trained. */
  losses?: LossValues;
}

export interface StoredDiscovery {
  number: 0;
  /** The model that was made of its words, for use while the iterations go on. */
  interim?: { name: string; checksum: string };
}

interface StoredSelection {
  bookId: number;
  start: number;
  words: (TaggedWord & { oov: boolean })[];
  logProbability: number;
  confidence: number;
}

export function saveIteration(db: Database, runId: number, iteration: StoredIteration | StoredDiscovery): void {
  db.prepare('INSERT INTO iterations VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET summary = excluded.summary').run(
    runId,
    iteration.number,
    JSON.stringify(iteration),
  );
}

export function selectIterations(db: Database, runId: number): StoredIteration[] {
  const query = db.prepare<[number], string>(
    'SELECT summary FROM iterations WHERE run_id = ? AND number > 0 ORDER BY number',
  );
  return query
    .pluck()
    .all(runId)
    .map((summary) => JSON.parse(summary));
}

/** The first release stored discovered words as iteration 1's, so its runs have none. */
export function selectDiscovery(db: Database, runId: number): StoredDiscovery | undefined {
  const query = db.prepare<[number], string>('SELECT summary FROM iterations WHERE run_id = ? AND number = 0');
  const summary = query.pluck().get(runId);
  return summary === undefined ? undefined : JSON.parse(summary);
}

/** With their selections and words. */
export function deleteIterationsAfter(db: Database, runId: number, last: number): void {
  db.prepare('DELETE FROM iterations WHERE run_id = ? AND number > ?').run(runId, last);
}

export function insertSelections(db: Database, runId: number, iteration: number, chosen: Labelled[]): void {
  const insert = db.prepare(
    `INSERT INTO selections SELECT run_id, ?, number, book_id, start, ?, ?, ?, ? FROM run_sentences
     WHERE run_id = ? AND number = ?`,
  );
  for (const { sentence, words, labels, logProbability, confidence } of chosen) {
    const json = JSON.stringify(words.map(({ word, tag, oov }) => ({ word, tag, oov })));
    insert.run(iteration, json, JSON.stringify([...labels]), logProbability, confidence, runId, sentence.number);
  }
}

/** A page of ST_iteration, in the order of the text. */
export function selectSelections(
  db: Database,
  runId: number,
  iteration: number,
  offset = 0,
  limit = -1,
): StoredSelection[] {
  return db
    .prepare<number[], Omit<StoredSelection, 'words'> & { words: string }>(
      `SELECT book_id AS bookId, start, words, log_probability AS logProbability, confidence FROM selections
       WHERE run_id = ? AND iteration = ? ORDER BY sentence LIMIT ? OFFSET ?`,
    )
    .all(runId, iteration, limit, offset)
    .map((row) => ({ ...row, words: JSON.parse(row.words) }));
}

/** ST_iteration as training reads it. */
export function selectLabels(
  db: Database,
  runId: number,
  iteration: number,
): { sentence: number; labels: Uint16Array }[] {
  return db
    .prepare<number[], { sentence: number; labels: string }>(
      'SELECT sentence, labels FROM selections WHERE run_id = ? AND iteration = ? ORDER BY sentence',
    )
    .all(runId, iteration)
    .map(({ sentence, labels }) => ({ sentence, labels: Uint16Array.from(JSON.parse(labels)) }));
}

export function insertWords(db: Database, runId: number, words: LearnedWord[]): void {
  const insert = db.prepare(
    'INSERT INTO lexicon VALUES (@runId, @iteration, @symbols, @tag, @word, @count, @trusted, @kind)',
  );
  for (const word of words) insert.run({ runId, ...word, trusted: Number(word.trusted), kind: word.kind ?? null });
}

/** L_tgt by iteration, each word with its count when it was admitted, the commonest first. */
export function selectWords(db: Database, runId: number): LearnedWord[] {
  const query =
    'SELECT word, symbols, tag, kind, count, iteration, trusted FROM lexicon WHERE run_id = ? ORDER BY iteration, count DESC';
  return db
    .prepare<[number], LearnedWord>(query)
    .all(runId)
    .map((word) => ({ ...word, kind: word.kind ?? undefined, trusted: Boolean(word.trusted) }));
}

export function selectDiscoveredWords(db: Database, runId: number): LearnedWord[] {
  return selectWords(db, runId).filter(({ iteration }) => iteration === 0);
}

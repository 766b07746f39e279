// What became of each file of a batch, so that a batch goes on after a restart from the file where it stopped.
import type { Wording } from '../engine/errors/problem.ts';
import type { Database } from './database.ts';

export interface BatchFile {
  position: number;
  name: string;
  state: 'waiting' | 'done' | 'failed' | 'skipped';
  /** Why it failed, or what was amiss although it was done. */
  notes: Wording[];
}

export function saveBatchFile(db: Database, jobId: number, { position, name, state, notes }: BatchFile): void {
  db.prepare('REPLACE INTO batch_files VALUES (?, ?, ?, ?, ?)').run(
    jobId,
    position,
    name,
    state,
    JSON.stringify(notes),
  );
}

export function selectWaitingFiles(db: Database, jobId: number): Pick<BatchFile, 'position' | 'name'>[] {
  const query = `SELECT position, name FROM batch_files WHERE job_id = ? AND state = 'waiting' ORDER BY position`;
  return db.prepare<[number], Pick<BatchFile, 'position' | 'name'>>(query).all(jobId);
}

/** Those that failed come first, then others with notes. */
export function selectBatchFiles(db: Database, jobId: number, offset: number, limit: number): BatchFile[] {
  const query = `SELECT position, name, state, notes FROM batch_files WHERE job_id = ?
    ORDER BY state != 'failed', notes = '[]', position LIMIT ? OFFSET ?`;
  const rows = db.prepare<number[], Omit<BatchFile, 'notes'> & { notes: string }>(query).all(jobId, limit, offset);
  return rows.map((row) => ({ ...row, notes: JSON.parse(row.notes) as Wording[] }));
}

export function countBatchFiles(db: Database, jobId: number): Record<BatchFile['state'], number> {
  const query = 'SELECT state, count(*) FROM batch_files WHERE job_id = ? GROUP BY state';
  const counts = db.prepare<[number], [BatchFile['state'], number]>(query).raw().all(jobId);
  return { waiting: 0, done: 0, failed: 0, skipped: 0, ...Object.fromEntries(counts) };
}

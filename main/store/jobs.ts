// The app's queue. A job's task and result are JSON that only the service understands.
import type { Wording } from '../engine/errors/problem.ts';
import type { Database } from './database.ts';

export interface StoredJob {
  id: number;
  kind: string;
  title: string;
  subject: string;
  state: 'queued' | 'paused' | 'failed' | 'done';
  problem?: Wording;
  createdAt: string;
}

export function insertJob(db: Database, job: Pick<StoredJob, 'kind' | 'title' | 'subject'>, task: object): number {
  const { lastInsertRowid } = db
    .prepare(`INSERT INTO jobs (kind, title, subject, state, created_at, task) VALUES (?, ?, ?, 'queued', ?, ?)`)
    .run(job.kind, job.title, job.subject, new Date().toISOString(), JSON.stringify(task));
  return Number(lastInsertRowid);
}

/** The newest first. */
export function selectJobs(db: Database): StoredJob[] {
  const query = 'SELECT id, kind, title, subject, state, problem, created_at AS createdAt FROM jobs ORDER BY id DESC';
  const rows = db.prepare<[], Omit<StoredJob, 'problem'> & { problem: string | null }>(query).all();
  return rows.map((row) => ({ ...row, problem: parse(row.problem) as Wording | undefined }));
}

export function selectJobPart(db: Database, id: number, part: 'task' | 'result'): unknown {
  return parse(db.prepare<[number], string | null>(`SELECT ${part} FROM jobs WHERE id = ?`).pluck().get(id));
}

export function updateJob(
  db: Database,
  id: number,
  change: Pick<StoredJob, 'state' | 'problem'> & { result?: unknown },
): void {
  const [problem, result] = [change.problem, change.result].map((value) => (value ? JSON.stringify(value) : null));
  db.prepare('UPDATE jobs SET state = ?, problem = ?, result = ? WHERE id = ?').run(change.state, problem, result, id);
}

export function updateTask(db: Database, id: number, task: object): void {
  db.prepare('UPDATE jobs SET task = ? WHERE id = ?').run(JSON.stringify(task), id);
}

export function deleteJob(db: Database, id: number): void {
  db.prepare('DELETE FROM jobs WHERE id = ?').run(id);
}

/** The finished jobs that came before this one on its subject. */
export function deleteSuperseded(db: Database, id: number): void {
  db.prepare(
    `DELETE FROM jobs WHERE id < @id AND state = 'done' AND subject <> ''
     AND subject = (SELECT subject FROM jobs WHERE id = @id)`,
  ).run({ id });
}

function parse(json: string | null | undefined): unknown {
  return json ? JSON.parse(json) : undefined;
}

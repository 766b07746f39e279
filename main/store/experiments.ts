import type { Database } from './database.ts';

export interface StoredExperiment {
  name: string;
  stages: number;
  done: number;
  /** Of the CPU, for the stages that are done. */
  seconds: number;
}

/** Records that an experiment uses these stages, beside any that it used before. */
export function insertStages(db: Database, experiment: string, digests: string[]): void {
  const stage = db.prepare('INSERT OR IGNORE INTO stages (digest) VALUES (?)');
  const use = db.prepare('INSERT OR IGNORE INTO experiment_stages VALUES (?, ?)');
  for (const digest of digests) {
    stage.run(digest);
    use.run(experiment, digest);
  }
}

export function saveProgress(db: Database, digest: string, progress: unknown): void {
  db.prepare('UPDATE stages SET progress = ? WHERE digest = ?').run(JSON.stringify(progress), digest);
}

export function selectProgress<Progress>(db: Database, digest: string): Progress | null {
  const query = db.prepare<[string], string | null>('SELECT progress FROM stages WHERE digest = ?');
  return JSON.parse(query.pluck().get(digest) ?? 'null');
}

export function finishStage(db: Database, digest: string, result: unknown, seconds: number): void {
  db.prepare(
    `INSERT INTO stages VALUES (?, NULL, ?, ?)
     ON CONFLICT DO UPDATE SET progress = NULL, result = excluded.result, seconds = excluded.seconds`,
  ).run(digest, JSON.stringify(result), seconds);
}

/** The CPU seconds of each stage that is done, by its digest. */
export function selectDone(db: Database): Map<string, number> {
  const query = db.prepare<[], [string, number]>('SELECT digest, seconds FROM stages WHERE result IS NOT NULL');
  return new Map(query.raw().all());
}

/** Of a stage that is done. */
export function selectResult(db: Database, digest: string): unknown {
  const query = db.prepare<[string], string>('SELECT result FROM stages WHERE digest = ?');
  return JSON.parse(query.pluck().get(digest) as string);
}

export function selectExperiments(db: Database): StoredExperiment[] {
  return db
    .prepare<[], StoredExperiment>(
      `SELECT experiment AS name, count(*) AS stages, count(seconds) AS done, total(seconds) AS seconds
       FROM experiment_stages JOIN stages USING (digest) GROUP BY experiment ORDER BY experiment`,
    )
    .all();
}

/** The digests of the stages that no experiment but this one uses. */
export function selectUnshared(db: Database, experiment: string): string[] {
  const query = 'SELECT digest FROM stages EXCEPT SELECT digest FROM experiment_stages WHERE experiment <> ?';
  return db.prepare<[string], string>(query).pluck().all(experiment);
}

/** Marks a stage as not begun. */
export function reopenStage(db: Database, digest: string): void {
  db.prepare('UPDATE stages SET progress = NULL, result = NULL, seconds = NULL WHERE digest = ?').run(digest);
}

/** With the stages that no other uses. */
export function deleteExperiment(db: Database, experiment: string): void {
  db.prepare('DELETE FROM experiment_stages WHERE experiment = ?').run(experiment);
  db.prepare('DELETE FROM stages WHERE digest NOT IN (SELECT digest FROM experiment_stages)').run();
}

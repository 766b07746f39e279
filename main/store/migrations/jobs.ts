/** The app's queue. A job that is `queued` while no service holds it was interrupted. */
export const jobs = `
  CREATE TABLE jobs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    title TEXT NOT NULL,
    subject TEXT NOT NULL,
    state TEXT NOT NULL CHECK (state IN ('queued', 'paused', 'failed', 'done')),
    problem TEXT,
    created_at TEXT NOT NULL,
    task TEXT NOT NULL,
    result TEXT
  ) STRICT;

  CREATE TABLE batch_files (
    job_id INTEGER NOT NULL REFERENCES jobs ON DELETE CASCADE,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    state TEXT NOT NULL CHECK (state IN ('waiting', 'done', 'failed', 'skipped')),
    notes TEXT NOT NULL,
    PRIMARY KEY (job_id, position)
  ) STRICT, WITHOUT ROWID;
`;

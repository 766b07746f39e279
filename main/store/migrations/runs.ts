/** Adaption runs. A selection keeps its own copy of its words, so a run can be read after its book is removed. */
export const runs = `
  CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    base TEXT NOT NULL,
    base_checksum TEXT NOT NULL,
    settings TEXT NOT NULL,
    books TEXT NOT NULL,
    started_at TEXT NOT NULL,
    finished_at TEXT
  ) STRICT;

  -- The raw corpus D_1, as it was when the run began. It is emptied when the run ends.
  CREATE TABLE run_sentences (
    run_id INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    number INTEGER NOT NULL,
    book_id INTEGER NOT NULL,
    start INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (run_id, number)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE iterations (
    run_id INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    number INTEGER NOT NULL,
    summary TEXT NOT NULL,
    PRIMARY KEY (run_id, number)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE selections (
    run_id INTEGER NOT NULL,
    iteration INTEGER NOT NULL,
    sentence INTEGER NOT NULL,
    book_id INTEGER NOT NULL,
    start INTEGER NOT NULL,
    words TEXT NOT NULL,
    labels TEXT NOT NULL,
    log_probability REAL NOT NULL,
    confidence REAL NOT NULL,
    PRIMARY KEY (run_id, iteration, sentence),
    FOREIGN KEY (run_id, iteration) REFERENCES iterations ON DELETE CASCADE
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE lexicon (
    run_id INTEGER NOT NULL,
    iteration INTEGER NOT NULL,
    symbols TEXT NOT NULL,
    tag TEXT NOT NULL,
    word TEXT NOT NULL,
    count INTEGER NOT NULL,
    trusted INTEGER NOT NULL,
    PRIMARY KEY (run_id, iteration, symbols, tag),
    FOREIGN KEY (run_id, iteration) REFERENCES iterations ON DELETE CASCADE
  ) STRICT, WITHOUT ROWID;
`;

/** The history of what the user did, removed books, and skipped questions. Corrections bring their undo and redo. */
export const history = `
  -- Those that are undone are the last, and wait to be redone.
  CREATE TABLE acts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    subject TEXT NOT NULL,
    book_id INTEGER REFERENCES books ON DELETE CASCADE,
    undone INTEGER NOT NULL DEFAULT 0
  ) STRICT;

  -- A row that an act changed, as JSON, and null where there was none.
  CREATE TABLE act_rows (
    act_id INTEGER NOT NULL REFERENCES acts ON DELETE CASCADE,
    table_name TEXT NOT NULL,
    row_key TEXT NOT NULL,
    old_row TEXT,
    new_row TEXT,
    PRIMARY KEY (act_id, table_name, row_key)
  ) STRICT, WITHOUT ROWID;

  -- An erased book is past bringing back, and its rows are being deleted.
  CREATE TABLE removed_books (
    book_id INTEGER PRIMARY KEY REFERENCES books ON DELETE CASCADE,
    removed_at INTEGER NOT NULL DEFAULT (unixepoch()),
    erased INTEGER NOT NULL DEFAULT 0
  ) STRICT;

  -- A file that is read better now is a second book. SQLite can't drop the constraint on "checksum", so it is left
  -- with a column of random numbers.
  ALTER TABLE books RENAME COLUMN checksum TO serial;
  ALTER TABLE books ADD COLUMN checksum TEXT NOT NULL DEFAULT '';
  UPDATE books SET checksum = serial;

  -- "words" are those of a question in the review queue, with spaces between them.
  CREATE TABLE skipped_doubts (
    book_id INTEGER NOT NULL REFERENCES books ON DELETE CASCADE,
    words TEXT NOT NULL,
    PRIMARY KEY (book_id, words)
  ) STRICT, WITHOUT ROWID;

  CREATE TEMP TABLE fix_acts AS
    SELECT row_number() OVER (ORDER BY undone, id) AS act_id, * FROM fixes
    WHERE undone OR id IN (SELECT id FROM fixes WHERE NOT undone ORDER BY id DESC LIMIT 100);
  INSERT INTO acts SELECT act_id, 'correct', text, book_id, undone FROM fix_acts;
  INSERT INTO act_rows
    SELECT act_id, 'fixes', json_array(id), NULL, json_object('id', id, 'book_id', book_id, 'text', text, 'pins', pins)
    FROM fix_acts;
  INSERT INTO act_rows
    SELECT act_id, 'fix_places', json_array(fix_id, sentence, start), NULL,
      json_object('fix_id', fix_id, 'sentence', sentence, 'start', start)
    FROM fix_acts JOIN fix_places ON fix_id = id;
  DROP TABLE fix_acts;
  DELETE FROM fixes WHERE undone;
  ALTER TABLE fixes DROP COLUMN undone;
`;

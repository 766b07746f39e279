/** Samples, checked sentences, what co-authors sent, and the words that a tagged file came with. */
export const checks = `
  -- "uid" knows it again when a co-author sends it back. "parts" is JSON, as a subcorpus's.
  CREATE TABLE samples (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    uid TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    seed INTEGER NOT NULL,
    parts TEXT NOT NULL,
    population INTEGER NOT NULL,
    received INTEGER NOT NULL
  ) STRICT;

  -- "number" is the order of the draw. A sentence that is "sent" is a co-author's to check.
  CREATE TABLE sample_sentences (
    sample_id INTEGER NOT NULL REFERENCES samples ON DELETE CASCADE,
    number INTEGER NOT NULL,
    book_id INTEGER NOT NULL REFERENCES books ON DELETE CASCADE,
    sentence INTEGER NOT NULL,
    sent INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (sample_id, number)
  ) STRICT, WITHOUT ROWID;

  -- A check's words are a correction of the whole sentence. It keeps its "uid" when it is revised or passed on.
  -- "model" is the one whose reading was corrected.
  CREATE TABLE checks (
    book_id INTEGER NOT NULL REFERENCES books ON DELETE CASCADE,
    sentence INTEGER NOT NULL,
    fix_id INTEGER NOT NULL UNIQUE REFERENCES fixes ON DELETE CASCADE,
    uid TEXT NOT NULL,
    model TEXT NOT NULL,
    model_checksum TEXT NOT NULL,
    PRIMARY KEY (book_id, sentence)
  ) STRICT, WITHOUT ROWID;

  -- How a model alone reads a checked sentence. "words" is JSON, and null if the model learned from the sentence.
  CREATE TABLE model_readings (
    book_id INTEGER NOT NULL REFERENCES books ON DELETE CASCADE,
    model_checksum TEXT NOT NULL,
    domain TEXT NOT NULL,
    sentence INTEGER NOT NULL,
    words TEXT,
    PRIMARY KEY (book_id, model_checksum, domain, sentence)
  ) STRICT, WITHOUT ROWID;

  -- A co-author's check as it arrived, and the user's at that moment. "independent" says that neither came of the other.
  CREATE TABLE received_checks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    book_id INTEGER NOT NULL REFERENCES books ON DELETE CASCADE,
    sentence INTEGER NOT NULL,
    uid TEXT NOT NULL,
    theirs TEXT NOT NULL,
    ours TEXT,
    independent INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX received_by_book ON received_checks (book_id, sentence);

  CREATE TABLE merged_files (
    checksum TEXT NOT NULL,
    book_id INTEGER NOT NULL REFERENCES books ON DELETE CASCADE,
    PRIMARY KEY (checksum, book_id)
  ) STRICT, WITHOUT ROWID;

  -- Like a book's sentences, these never change. "words" is JSON.
  CREATE TABLE given_words (
    book_id INTEGER NOT NULL REFERENCES books ON DELETE CASCADE,
    sentence INTEGER NOT NULL,
    words TEXT NOT NULL,
    PRIMARY KEY (book_id, sentence)
  ) STRICT;
`;

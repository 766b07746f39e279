/** The raw corpora. Offsets count code points of a book's text. */
export const books = `
  CREATE TABLE books (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    file_name TEXT NOT NULL,
    format TEXT NOT NULL,
    encoding TEXT NOT NULL,
    checksum TEXT NOT NULL,
    invalid INTEGER NOT NULL,
    characters INTEGER NOT NULL,
    sentences INTEGER NOT NULL,
    added_at TEXT NOT NULL,
    UNIQUE (checksum, format, encoding)
  ) STRICT;

  CREATE TABLE book_texts (
    book_id INTEGER PRIMARY KEY REFERENCES books ON DELETE CASCADE,
    text TEXT NOT NULL
  ) STRICT;

  CREATE TABLE sentences (
    book_id INTEGER NOT NULL REFERENCES books ON DELETE CASCADE,
    start INTEGER NOT NULL,
    end INTEGER NOT NULL,
    paragraph INTEGER NOT NULL,
    text TEXT NOT NULL,
    space_after TEXT NOT NULL,
    gaps TEXT NOT NULL,
    PRIMARY KEY (book_id, start)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE chapters (
    book_id INTEGER NOT NULL REFERENCES books ON DELETE CASCADE,
    start INTEGER NOT NULL,
    title TEXT NOT NULL,
    PRIMARY KEY (book_id, start)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE exclusions (
    book_id INTEGER NOT NULL REFERENCES books ON DELETE CASCADE,
    start INTEGER NOT NULL,
    end INTEGER NOT NULL,
    PRIMARY KEY (book_id, start)
  ) STRICT, WITHOUT ROWID;
`;

const STAMPED = {
  books: ['books', 'removed_books'],
  outlines: ['chapters', 'exclusions'],
  indexes: ['word_indexes'],
};

const triggers = Object.entries(STAMPED).flatMap(([subject, tables]) =>
  tables.flatMap((table) =>
    ['INSERT', 'UPDATE', 'DELETE'].map(
      (event) => `
        CREATE TRIGGER stamp_${table}_${event} AFTER ${event} ON ${table} BEGIN
          INSERT INTO stamps VALUES ('${subject}', hex(randomblob(8))) ON CONFLICT DO UPDATE SET stamp = excluded.stamp;
        END;`,
    ),
  ),
);

/** What keeps a call from reading all of a large Library, text or dictionary. */
export const largeLibrary = `
  CREATE INDEX books_by_length ON books (characters);
  CREATE INDEX books_by_checksum ON books (checksum);
  CREATE INDEX unfinished_books ON books (id) WHERE sentences = 0;

  -- A stamp changes with any row of its subject. It is random, since a restored backup would count the same way twice.
  CREATE TABLE stamps (
    subject TEXT PRIMARY KEY,
    stamp TEXT NOT NULL
  ) STRICT, WITHOUT ROWID;
  INSERT INTO stamps SELECT 'books', hex(randomblob(8)) FROM books LIMIT 1;
  ${triggers.join('')}

  -- A text is kept in pieces. "start" is a UTF-16 index.
  ALTER TABLE book_texts RENAME TO whole_texts;
  CREATE TABLE book_texts (
    book_id INTEGER NOT NULL REFERENCES books ON DELETE CASCADE,
    start INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (book_id, start)
  ) STRICT;
  INSERT INTO book_texts SELECT book_id, 0, text FROM whole_texts;
  DROP TABLE whole_texts;

  -- The revision of the last change to each entry of the dictionary, and its word in the model's view.
  CREATE TABLE revised_entries (
    spelling TEXT PRIMARY KEY,
    symbols TEXT NOT NULL,
    revision INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX entries_by_revision ON revised_entries (revision);
`;

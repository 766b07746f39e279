/** The user's own categories, and the places in a book that were put into them. */
export const labels = `
  CREATE TABLE label_sets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE
  ) STRICT;

  CREATE TABLE label_categories (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    set_id INTEGER NOT NULL REFERENCES label_sets ON DELETE CASCADE,
    position INTEGER NOT NULL,
    name TEXT NOT NULL
  ) STRICT;

  -- "start" and "end" are those of the hit that was labelled, in code points of the book's text.
  CREATE TABLE labels (
    category_id INTEGER NOT NULL REFERENCES label_categories ON DELETE CASCADE,
    book_id INTEGER NOT NULL REFERENCES books ON DELETE CASCADE,
    start INTEGER NOT NULL,
    end INTEGER NOT NULL,
    PRIMARY KEY (category_id, book_id, start)
  ) STRICT, WITHOUT ROWID;
`;

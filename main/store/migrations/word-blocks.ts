/** An index keeps its words as columns in blobs, not as rows. The old indexes go: a book is tagged again when needed. */
export const wordBlocks = `
  DROP TABLE indexed_words;
  DROP TABLE indexed_sentences;
  DROP TABLE word_types;
  DELETE FROM word_indexes;

  -- New each time that the index is completed, so that a copy in memory can tell whether it still holds.
  ALTER TABLE word_indexes ADD COLUMN serial TEXT NOT NULL DEFAULT '';

  -- An index numbers its types from 0.
  CREATE TABLE word_types (
    index_id INTEGER NOT NULL REFERENCES word_indexes ON DELETE CASCADE,
    number INTEGER NOT NULL,
    word TEXT NOT NULL,
    tag TEXT NOT NULL,
    simplified TEXT NOT NULL,
    punctuation INTEGER NOT NULL,
    PRIMARY KEY (index_id, number)
  ) STRICT, WITHOUT ROWID;
  CREATE UNIQUE INDEX types_by_word ON word_types (index_id, word, tag);

  -- The tagged sentences that start in one stretch of a book. A sentence that is in no block is still to be tagged.
  CREATE TABLE word_blocks (
    index_id INTEGER NOT NULL REFERENCES word_indexes ON DELETE CASCADE,
    number INTEGER NOT NULL,
    sentences INTEGER NOT NULL,
    words INTEGER NOT NULL,
    sentence_starts BLOB NOT NULL,
    sentence_lengths BLOB NOT NULL,
    types BLOB NOT NULL,
    gaps BLOB NOT NULL,
    lengths BLOB NOT NULL,
    confidences BLOB NOT NULL,
    UNIQUE (index_id, number)
  ) STRICT;
`;

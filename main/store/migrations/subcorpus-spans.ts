/** Gives each run of chapters in a subcorpus the span that it now has. One whose chapters are missing gets none. */
export const subcorpusSpans = `
  WITH numbered (book_id, number, start, end) AS MATERIALIZED (
    SELECT book_id, row_number() OVER book, start, lead(start, 1, characters) OVER book
    FROM chapters JOIN books ON id = book_id WINDOW book AS (PARTITION BY book_id ORDER BY start)
    UNION ALL
    SELECT id, 0, 0, coalesce((SELECT min(start) FROM chapters WHERE book_id = id), characters) AS opening_end
    FROM books WHERE (SELECT min(start) FROM sentences WHERE book_id = id) < opening_end
  )
  UPDATE subcorpora SET parts = (
    SELECT json_group_array(json(iif(
      opening.number <= closing.number,
      json_set(part.value, '$.span', json_object('start', opening.start, 'end', closing.end)),
      part.value
    )) ORDER BY part.key)
    FROM json_each(parts) part
    LEFT JOIN numbered opening
      ON opening.book_id = part.value ->> '$.bookId' AND opening.number = part.value ->> '$.chapters.first'
    LEFT JOIN numbered closing
      ON closing.book_id = opening.book_id AND closing.number = part.value ->> '$.chapters.last'
  );
`;

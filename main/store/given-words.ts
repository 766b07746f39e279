// The words and tags that a book's file came with.
import type { GivenSentence } from '../engine/text/lines.ts';
import type { Span } from '../engine/text/offsets.ts';
import type { CorrectedWord } from '../engine/text/tokens.ts';
import type { Database } from './database.ts';

export function insertGivenWords(db: Database, bookId: number, sentences: Partial<GivenSentence>[]): void {
  const insert = db.prepare('INSERT INTO given_words VALUES (?, ?, ?)');
  for (const { start, words } of sentences) {
    if (words) insert.run(bookId, start, JSON.stringify(words.map((word) => [word.start, word.end, word.tag])));
  }
}

/** Of the sentences that start in a span, by where they start. */
export function selectGivenWords(db: Database, bookId: number, span: Span): Map<number, CorrectedWord[]> {
  const query = 'SELECT sentence, words FROM given_words WHERE book_id = ? AND sentence >= ? AND sentence < ?';
  const rows = db.prepare<number[], [number, string]>(query).raw().all(bookId, span.start, span.end);
  const wordOf = ([start, end, tag]: [number, number, string | null]): CorrectedWord => ({
    start,
    end,
    ...(tag && { tag }),
  });
  return new Map(rows.map(([sentence, words]) => [sentence, JSON.parse(words).map(wordOf)]));
}

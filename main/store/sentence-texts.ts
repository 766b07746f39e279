import type { Database } from './database.ts';

/** Gives the text of the sentence that starts at an offset, if one does. */
export function prepareSentenceText(db: Database, bookId: number): (start: number) => string | undefined {
  const query = db.prepare<number[], string>('SELECT text FROM sentences WHERE book_id = ? AND start = ?').pluck();
  return (start) => query.get(bookId, start);
}

// What the user may change about a book: where its chapters start, and which passages are excluded.
import type { ChapterStart } from '../engine/text/chapters.ts';
import type { Span } from '../engine/text/offsets.ts';
import type { Database } from './database.ts';

export function selectChapters(db: Database, bookId: number): ChapterStart[] {
  return db
    .prepare<[number], ChapterStart>('SELECT start, title FROM chapters WHERE book_id = ? ORDER BY start')
    .all(bookId);
}

/** Of two chapters with one start, the later in the list stays. */
export function replaceChapters(db: Database, bookId: number, chapters: ChapterStart[]): void {
  db.prepare('DELETE FROM chapters WHERE book_id = ?').run(bookId);
  const insert = db.prepare('INSERT OR REPLACE INTO chapters (book_id, start, title) VALUES (?, ?, ?)');
  for (const { start, title } of chapters) insert.run(bookId, start, title);
}

/** In order, and never overlapping. */
export function selectExclusions(db: Database, bookId: number): Span[] {
  return db.prepare<[number], Span>('SELECT start, end FROM exclusions WHERE book_id = ? ORDER BY start').all(bookId);
}

export function replaceExclusions(db: Database, bookId: number, spans: Span[]): void {
  db.prepare('DELETE FROM exclusions WHERE book_id = ?').run(bookId);
  const insert = db.prepare('INSERT INTO exclusions (book_id, start, end) VALUES (?, ?, ?)');
  for (const { start, end } of spans) insert.run(bookId, start, end);
}

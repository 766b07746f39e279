// Each book's text as its file gave it. It is kept in pieces, since SQLite copies whatever it is given more than once.
import type { Database } from './database.ts';

export interface TextPiece {
  /** A UTF-16 index of the whole. */
  start: number;
  text: string;
}

const PIECE_LENGTH = 2 ** 18;

export function* piecesOf(text: string): Generator<TextPiece> {
  for (let start = 0, end; start < text.length; start = end) {
    end = start + PIECE_LENGTH;
    if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end++;
    yield { start, text: text.slice(start, end) };
  }
}

export function insertTextPiece(db: Database, bookId: number, { start, text }: TextPiece): void {
  db.prepare('INSERT INTO book_texts (book_id, start, text) VALUES (?, ?, ?)').run(bookId, start, text);
}

export function hasText(db: Database, bookId: number, text: string): boolean {
  const starts = db
    .prepare<[number], number>('SELECT start FROM book_texts WHERE book_id = ? ORDER BY start')
    .pluck()
    .all(bookId);
  const same = db.prepare('SELECT 1 FROM book_texts WHERE book_id = ? AND start = ? AND text = ?');
  return starts.length > 0 && starts.every((start, at) => same.get(bookId, start, text.slice(start, starts[at + 1])));
}

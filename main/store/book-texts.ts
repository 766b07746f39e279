// Each book's text as its file gave it. It is kept in pieces, since SQLite copies whatever it is given more than once.
import type { OnProgress } from '../engine/progress.ts';
import { characterEnd, windowsOf, type LongText } from '../engine/text/long-text.ts';
import type { Database } from './database.ts';

export interface TextPiece {
  /** A UTF-16 index of the whole. */
  start: number;
  text: string;
}

const PIECE_LENGTH = 2 ** 18;

export function* piecesOf(whole: LongText, onProgress?: OnProgress): Generator<TextPiece> {
  for (const { text, start, from, to } of windowsOf(whole, onProgress)) {
    for (let at = from, end; at < to; at = end) {
      end = Math.min(characterEnd(text, at + PIECE_LENGTH), to);
      yield { start: start + at, text: text.slice(at, end) };
    }
  }
}

export function insertTextPiece(db: Database, bookId: number, { start, text }: TextPiece): void {
  db.prepare('INSERT INTO book_texts (book_id, start, text) VALUES (?, ?, ?)').run(bookId, start, text);
}

/** The ids of the books that have this text, of so many code points. */
export function selectBookIdsOfText(
  db: Database,
  text: LongText,
  characters: number,
  onProgress?: OnProgress,
): number[] {
  if (typeof text === 'string' && text.length <= PIECE_LENGTH) {
    const whole = `
      SELECT book_id FROM book_texts JOIN books ON id = book_id
      WHERE start = 0 AND length(text) = length(@text) AND substr(text, 1, 64) = substr(@text, 1, 64)
        AND text = @text AND +characters = @characters`;
    return db.prepare<object, number>(whole).pluck().all({ text, characters });
  }
  const asLong = db.prepare<[number], number>('SELECT id FROM books WHERE characters = ?').pluck().all(characters);
  return asLong.filter((id) => hasText(db, id, text, onProgress));
}

/** The stored pieces may be parted anywhere. */
export function hasText(db: Database, bookId: number, text: LongText, onProgress?: OnProgress): boolean {
  const starts = db
    .prepare<[number], number>('SELECT start FROM book_texts WHERE book_id = ? ORDER BY start')
    .pluck()
    .all(bookId);
  const same = db.prepare('SELECT 1 FROM book_texts WHERE book_id = ? AND start = ? AND text = ?');
  let [at, open] = [0, ''];
  for (const piece of piecesOf(text, onProgress)) {
    open += piece.text;
    for (; at + 1 < starts.length && starts[at] + open.length >= starts[at + 1]; at++) {
      const length = starts[at + 1] - starts[at];
      if (!same.get(bookId, starts[at], open.slice(0, length))) return false;
      open = open.slice(length);
    }
  }
  return at === starts.length - 1 && Boolean(same.get(bookId, starts[at], open));
}

// What co-authors have sent: their checks as they arrived, and the files that were merged.
import type { CorrectedWord } from '../engine/text/tokens.ts';
import type { Database } from './database.ts';

export interface ReceivedCheck {
  /** Where the sentence starts in its book. */
  start: number;
  uid: string;
  theirs: CorrectedWord[];
  /** The user's own check at that moment. */
  ours: CorrectedWord[] | null;
  /** Both had checked it without seeing the other's answer. */
  independent: boolean;
}

/** The oldest first. */
export function selectReceived(db: Database, bookId: number): ReceivedCheck[] {
  return db
    .prepare<[number], { start: number; uid: string; theirs: string; ours: string | null; independent: number }>(
      'SELECT sentence AS start, uid, theirs, ours, independent FROM received_checks WHERE book_id = ? ORDER BY id',
    )
    .all(bookId)
    .map((row) => ({
      ...row,
      theirs: JSON.parse(row.theirs),
      ours: row.ours && JSON.parse(row.ours),
      independent: row.independent > 0,
    }));
}

export function insertReceived(db: Database, bookId: number, check: ReceivedCheck): void {
  const { start, uid, theirs, ours, independent } = check;
  const insert = db.prepare('INSERT INTO received_checks VALUES (NULL, ?, ?, ?, ?, ?, ?)');
  insert.run(bookId, start, uid, JSON.stringify(theirs), ours && JSON.stringify(ours), Number(independent));
}

export function wasMerged(db: Database, checksum: string, bookId: number): boolean {
  return (
    db.prepare('SELECT 1 FROM merged_files WHERE checksum = ? AND book_id = ?').get(checksum, bookId) !== undefined
  );
}

export function insertMerged(db: Database, checksum: string, bookId: number): void {
  db.prepare('INSERT OR IGNORE INTO merged_files VALUES (?, ?)').run(checksum, bookId);
}

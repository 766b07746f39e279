import type { Span } from '../engine/text/offsets.ts';
import type { Database } from './database.ts';

/** A whole book, or a run of its chapters. */
export interface Part {
  bookId: number;
  /** Their numbers when it was saved. */
  chapters?: { first: number; last: number };
  /** Their text, which is what counts. Only a run whose chapters were gone before spans were kept has none. */
  span?: Span;
}

export interface Subcorpus {
  id: number;
  name: string;
  parts: Part[];
}

export function selectSubcorpora(db: Database): Subcorpus[] {
  return db
    .prepare<[], { id: number; name: string; parts: string }>('SELECT id, name, parts FROM subcorpora ORDER BY id')
    .all()
    .map((row) => ({ ...row, parts: JSON.parse(row.parts) as Part[] }));
}

/** Adds it if it has no id. Returns its id. */
export function upsertSubcorpus(db: Database, id: number | undefined, name: string, parts: Part[]): number {
  const query = db.prepare('REPLACE INTO subcorpora (id, name, parts) VALUES (?, ?, ?)');
  return Number(query.run(id, name, JSON.stringify(parts)).lastInsertRowid);
}

export function deleteSubcorpus(db: Database, id: number): void {
  db.prepare('DELETE FROM subcorpora WHERE id = ?').run(id);
}

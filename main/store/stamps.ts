import type { Database } from './database.ts';

/** The list of books; their chapters and exclusions; which of them are tagged, and how far. */
type Subject = 'books' | 'outlines' | 'indexes';

/** Triggers change it with any row of its subject, whoever writes that. */
export function selectStamp(db: Database, subject: Subject): string {
  return db.prepare<[string], string>('SELECT stamp FROM stamps WHERE subject = ?').pluck().get(subject) ?? '';
}

import type { NameRole } from '../engine/people/cast.ts';
import { simplified } from '../engine/text/script.ts';
import type { Database } from './database.ts';

export function selectNameRoles(db: Database): [spelling: string, role: NameRole][] {
  return db.prepare<[], [string, NameRole]>('SELECT spelling, role FROM name_roles').raw().all();
}

export function upsertNameRole(db: Database, word: string, role: NameRole): void {
  const query = 'INSERT INTO name_roles VALUES (?, ?) ON CONFLICT DO UPDATE SET role = excluded.role';
  db.prepare(query).run(simplified(word), role);
}

import { simplified } from '../engine/text/script.ts';
import type { Database } from './database.ts';

const spellingsOf = (names: string[]): string[] => names.map((name) => simplified(name)).sort();

export function selectDismissedAliases(db: Database): string[][] {
  return db.prepare<[], string[]>('SELECT spelling, other FROM dismissed_aliases').raw().all();
}

/** A test of whether the user has said that two names are not the same, in either order and either script. */
export function isDismissedAlias(db: Database): (name: string, alias: string) => boolean {
  const dismissed = new Set(selectDismissedAliases(db).map((pair) => JSON.stringify(pair)));
  return (name, alias) => dismissed.has(JSON.stringify(spellingsOf([name, alias])));
}

export function insertDismissedAlias(db: Database, name: string, alias: string): void {
  db.prepare('INSERT INTO dismissed_aliases VALUES (?, ?) ON CONFLICT DO NOTHING').run(spellingsOf([name, alias]));
}

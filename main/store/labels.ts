// Sets of the user's own categories, and the places in books that are labelled with them.
import type { Span } from '../engine/text/offsets.ts';
import type { Database } from './database.ts';

export interface LabelCategory {
  id: number;
  name: string;
  /** How many labels it has, in all books. */
  used: number;
}

export interface LabelSet {
  id: number;
  name: string;
  categories: LabelCategory[];
}

export interface Label extends Span {
  categoryId: number;
}

const IN_SET = 'category_id IN (SELECT id FROM label_categories WHERE set_id = ?)';

export function selectLabelSets(db: Database): LabelSet[] {
  const categories = db.prepare<[number], LabelCategory>(`
    SELECT id, name, (SELECT count(*) FROM labels WHERE category_id = id) AS used
    FROM label_categories WHERE set_id = ? ORDER BY position`);
  return db
    .prepare<[], Omit<LabelSet, 'categories'>>('SELECT id, name FROM label_sets ORDER BY id')
    .all()
    .map((set) => ({ ...set, categories: categories.all(set.id) }));
}

/** What has no id is added. A category that is not listed goes, with its labels. Returns the set's id. */
export function upsertLabelSet(
  db: Database,
  { id, name, categories }: { id?: number; name: string; categories: { id?: number; name: string }[] },
): number {
  const setId = db
    .prepare('INSERT INTO label_sets VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET name = excluded.name RETURNING id')
    .pluck()
    .get(id, name) as number;
  const kept = JSON.stringify(categories.flatMap((category) => category.id ?? []));
  db.prepare('DELETE FROM label_categories WHERE set_id = ? AND id NOT IN (SELECT value FROM json_each(?))').run(
    setId,
    kept,
  );
  const upsert = db.prepare(`
    INSERT INTO label_categories VALUES (?, ?, ?, ?)
    ON CONFLICT (id) DO UPDATE SET position = excluded.position, name = excluded.name`);
  categories.forEach((category, position) => upsert.run(category.id, setId, position, category.name));
  return setId;
}

export function deleteLabelSet(db: Database, id: number): void {
  db.prepare('DELETE FROM label_sets WHERE id = ?').run(id);
}

/** In the order of the text. */
export function selectLabels(db: Database, setId: number, bookId: number): Label[] {
  const query = `SELECT category_id AS categoryId, start, end FROM labels WHERE ${IN_SET} AND book_id = ? ORDER BY start`;
  return db.prepare<number[], Label>(query).all(setId, bookId);
}

/** Takes off the set's labels that start in these spans. */
export function deleteLabels(db: Database, setId: number, bookId: number, spans: Span[]): void {
  db.prepare(
    `DELETE FROM labels WHERE (category_id, book_id, start) IN (
       SELECT category_id, book_id, start FROM json_each(?) AS span CROSS JOIN labels
       WHERE ${IN_SET} AND book_id = ? AND start >= span.value ->> 0 AND start < span.value ->> 1)`,
  ).run(JSON.stringify(spans.map(({ start, end }) => [start, end])), setId, bookId);
}

export function insertLabels(db: Database, bookId: number, labels: Label[]): void {
  const rows = JSON.stringify(labels.map(({ categoryId, start, end }) => [categoryId, start, end]));
  db.prepare('INSERT OR IGNORE INTO labels SELECT value ->> 0, ?, value ->> 1, value ->> 2 FROM json_each(?)').run(
    bookId,
    rows,
  );
}

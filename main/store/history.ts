// The history of what the user did. While an act runs, triggers note each row that it changes in the user's tables, so
// undoing and redoing it is putting those rows back, whatever the act was.
import type { Database } from './database.ts';
import { restartRemoval } from './removed-books.ts';
import { reviseCorrection, reviseWords } from './revisions.ts';

export type ActKind =
  | `${'add' | 'rename' | 'remove' | 'restore'}Book`
  | `${'add' | 'rename' | 'remove'}Heading`
  | `${'save' | 'remove'}${'Group' | 'Subcorpus' | 'LabelSet' | 'Entry'}`
  | `${'import' | 'clear'}Dictionary`
  | 'editHeadings'
  | `${'exclude' | 'include'}${'' | 'Many'}`
  | `${'correct' | 'label'}${'' | 'Hits'}`
  | 'unlabel'
  | 'removeCorrection'
  | 'carryOver'
  | `${'draw' | 'extend' | 'send' | 'remove'}Sample`
  | 'checkSentence'
  | 'merge'
  | 'mendName'
  | 'mergeNames'
  | 'dismissAlias'
  | 'skipDoubt'
  | 'askAgain'
  | 'rejectWord';

export interface Act {
  id: number;
  kind: ActKind;
  /** The name or the words by which the user knows what it was done to. */
  subject: string;
  /** The act is forgotten when this book is erased. */
  bookId?: number;
}

export type Direction = 'undo' | 'redo';

type Row = Record<string, string | number | null>;

const KEPT_ACTS = 100;

const reviseRows = (db: Database, rows: Row[]): void => reviseWords(db, rows as { word: string; spelling: string }[]);

/** Each comes after those that it refers to, with whatever else has to follow a change to its rows. */
const USER_TABLES: Record<string, ((db: Database, rows: Row[]) => void) | undefined> = {
  books: undefined,
  removed_books: (db, rows) => rows.forEach((row) => restartRemoval(db, row.book_id as number)),
  chapters: undefined,
  exclusions: undefined,
  fixes: (db, rows) => rows.forEach((row) => reviseCorrection(db, row.id as number)),
  fix_places: undefined,
  skipped_doubts: undefined,
  samples: undefined,
  sample_sentences: undefined,
  checks: undefined,
  received_checks: undefined,
  merged_files: undefined,
  dictionary: reviseRows,
  rejected_words: reviseRows,
  subcorpora: undefined,
  word_groups: undefined,
  label_sets: undefined,
  label_categories: undefined,
  labels: undefined,
  name_roles: undefined,
  dismissed_aliases: undefined,
};

/**
 * Call it inside a transaction. An act that changes nothing is not kept; any other forgets what was undone. Watching a
 * table takes a millisecond, so an act that comes by the thousand names the `tables` that it changes.
 */
export function recordAct<T>(
  db: Database,
  { kind, subject, bookId }: Omit<Act, 'id'>,
  change: (id: number) => T,
  tables = Object.keys(USER_TABLES),
): T {
  const insert = db.prepare('INSERT INTO acts (kind, subject, book_id) VALUES (?, ?, ?)');
  const id = Number(insert.run(kind, subject, bookId).lastInsertRowid);
  const stops = tables.map((table) => watchTable(db, table, id));
  const result = change(id);
  for (const stop of stops) stop();

  db.prepare('DELETE FROM act_rows WHERE act_id = ? AND old_row IS new_row').run(id);
  if (db.prepare('SELECT 1 FROM act_rows WHERE act_id = ?').get(id)) {
    db.exec('DELETE FROM acts WHERE undone');
    db.exec(`DELETE FROM acts WHERE id IN (SELECT id FROM acts ORDER BY id DESC LIMIT -1 OFFSET ${KEPT_ACTS})`);
  } else deleteAct(db, id);
  return result;
}

export function selectNextAct(db: Database, direction: Direction): Act | undefined {
  const which = direction === 'undo' ? 'NOT undone ORDER BY id DESC' : 'undone ORDER BY id';
  const act = db.prepare<[], Act>(`SELECT id, kind, subject, book_id AS bookId FROM acts WHERE ${which}`).get();
  return act && { ...act, bookId: act.bookId ?? undefined };
}

export function deleteAct(db: Database, id: number): void {
  db.prepare('DELETE FROM acts WHERE id = ?').run(id);
}

/** Makes the rows that an act changed as they were before it, or after it. */
export function replayAct(db: Database, id: number, direction: Direction): void {
  const [from, to] = direction === 'undo' ? ['new_row', 'old_row'] : ['old_row', 'new_row'];
  const rowsOf = (table: string, column: string, condition: string): Row[] =>
    db
      .prepare<[number, string], string>(
        `SELECT ${column} FROM act_rows WHERE act_id = ? AND table_name = ? AND ${condition}`,
      )
      .pluck()
      .all(id, table)
      .map((json) => JSON.parse(json));
  const changes = Object.entries(USER_TABLES).map(([table, follow]) => ({
    table,
    follow,
    going: rowsOf(table, from, `${to} IS NULL`),
    coming: rowsOf(table, to, `${to} IS NOT NULL`),
  }));

  for (const { table, follow, going } of changes) {
    follow?.(db, going);
    deleteRows(db, table, going);
  }
  for (const { table, coming } of changes) upsertRows(db, table, coming);
  for (const { follow, coming } of changes) follow?.(db, coming);
  db.prepare('UPDATE acts SET undone = ? WHERE id = ?').run(Number(direction === 'undo'), id);
}

/** Keeps each changed row's first state and its last, until the function that it returns is called. */
function watchTable(db: Database, table: string, actId: number): () => void {
  const { columns, key } = columnsOf(db, table);
  const note = (state: 'OLD' | 'NEW'): string => {
    const row = `json_object(${columns.map((column) => `'${column}', ${state}.${column}`).join()})`;
    return `INSERT INTO act_rows VALUES (
        ${actId}, '${table}', json_array(${key.map((column) => `${state}.${column}`).join()}),
        ${state === 'OLD' ? `${row}, NULL` : `NULL, ${row}`}
      ) ON CONFLICT DO UPDATE SET new_row = excluded.new_row;`;
  };
  const triggers = Object.entries({ INSERT: note('NEW'), DELETE: note('OLD'), UPDATE: note('OLD') + note('NEW') });
  for (const [event, body] of triggers) {
    db.exec(`CREATE TEMP TRIGGER watch_${table}_${event} AFTER ${event} ON ${table} BEGIN ${body} END`);
  }
  return () => triggers.forEach(([event]) => db.exec(`DROP TRIGGER watch_${table}_${event}`));
}

function deleteRows(db: Database, table: string, rows: Row[]): void {
  const matches = columnsOf(db, table).key.map((column) => `${column} = @${column}`);
  const remove = db.prepare(`DELETE FROM ${table} WHERE ${matches.join(' AND ')}`);
  for (const row of rows) remove.run(row);
}

/** A column that a migration has added since the act takes its default. */
function upsertRows(db: Database, table: string, rows: Row[]): void {
  if (rows.length === 0) return;
  const columns = Object.keys(rows[0]);
  const upsert = db.prepare(
    `INSERT INTO ${table} (${columns.join()}) VALUES (${columns.map((column) => `@${column}`).join()})
     ON CONFLICT (${columnsOf(db, table).key.join()})
     DO UPDATE SET ${columns.map((column) => `${column} = excluded.${column}`).join()}`,
  );
  for (const row of rows) upsert.run(row);
}

function columnsOf(db: Database, table: string): { columns: string[]; key: string[] } {
  const all = db.pragma(`table_info(${table})`) as { name: string; pk: number }[];
  return { columns: all.map(({ name }) => name), key: all.filter(({ pk }) => pk > 0).map(({ name }) => name) };
}

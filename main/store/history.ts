// The history of what the user did. While an act runs, triggers note each row that it changes in the user's tables, so
// undoing and redoing it is putting those rows back, whatever the act was.
import type { Database } from './database.ts';
import { restartRemovals } from './removed-books.ts';
import { MOST_WORDS_LISTED, reviseCorrections, reviseWords } from './revisions.ts';

export type ActKind =
  | `${'add' | 'rename' | 'remove' | 'restore'}Book`
  | 'addBooks'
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

/** Some of the rows that an act changed in a table. */
interface Rows {
  table: string;
  /** Those that they were noted with. One that a migration has added since takes its default. */
  columns: string[];
  /** The query for some of their columns. */
  select: (columns: string[]) => string;
}

/** A column of the rows that go or come, up to a limit. */
type ColumnOf = <Value>(column: string, limit?: number) => Value[];

const KEPT_ACTS = 100;

function reviseRows(db: Database, columnOf: ColumnOf): void {
  const [words, spellings] = ['word', 'spelling'].map((column) => columnOf<string>(column, MOST_WORDS_LISTED + 1));
  reviseWords(
    db,
    words.map((word, at) => ({ word, spelling: spellings[at] })),
  );
}

/** Each comes after those that it refers to, with whatever else has to follow a change to its rows. */
const USER_TABLES: Record<string, ((db: Database, columnOf: ColumnOf) => void) | undefined> = {
  books: undefined,
  removed_books: (db, columnOf) => restartRemovals(db, columnOf('book_id')),
  chapters: undefined,
  exclusions: undefined,
  fixes: (db, columnOf) => reviseCorrections(db, columnOf('id')),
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

/** Call it inside a transaction. An act that changes nothing is not kept; any other forgets what was undone. */
export function recordAct<T>(db: Database, { kind, subject, bookId }: Omit<Act, 'id'>, change: (id: number) => T): T {
  const insert = db.prepare('INSERT INTO acts (kind, subject, book_id) VALUES (?, ?, ?)');
  const id = Number(insert.run(kind, subject, bookId).lastInsertRowid);
  watchUserTables(db);
  db.prepare('INSERT INTO running_act VALUES (?)').run(id);
  const result = change(id);
  db.exec('DELETE FROM running_act');

  db.prepare('DELETE FROM act_rows WHERE act_id = ? AND old_row IS new_row').run(id);
  if (db.prepare('SELECT 1 FROM act_rows WHERE act_id = ?').get(id)) {
    db.exec('DELETE FROM acts WHERE undone');
    db.exec(`DELETE FROM acts WHERE id IN (SELECT id FROM acts ORDER BY id DESC LIMIT -1 OFFSET ${KEPT_ACTS})`);
  } else deleteAct(db, id);
  return result;
}

/** Makes one act of the last two, if they brought in these two books. */
export function joinAdditions(db: Database, bookIds: [earlier: number, later: number]): void {
  const [later, earlier] = db.prepare<[], Act>('SELECT * FROM acts WHERE NOT undone ORDER BY id DESC LIMIT 2').all();
  const brought = db.prepare(`
    SELECT 1 FROM acts JOIN act_rows ON act_id = id
    WHERE id = ? AND kind IN ('addBook', 'addBooks', 'restoreBook') AND table_name = 'removed_books' AND row_key = ?`);
  if (![earlier, later].every((act?: Act, at = 0) => brought.get(act?.id, `[${bookIds[at]}]`))) return;
  const count = ({ kind, subject }: Act): number => (kind === 'addBooks' ? Number(subject) : 1);
  db.prepare('UPDATE act_rows SET act_id = ? WHERE act_id = ?').run(earlier.id, later.id);
  const subject = String(count(earlier) + count(later));
  db.prepare(`UPDATE acts SET kind = 'addBooks', subject = ? WHERE id = ?`).run(subject, earlier.id);
  deleteAct(db, later.id);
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
  const going = changedRows(db, id, from, `${to} IS NULL`);
  const coming = changedRows(db, id, to, `${to} IS NOT NULL`);
  const follow = ({ table, select }: Rows): void =>
    USER_TABLES[table]?.(db, <Value>(column: string, limit = -1) =>
      db
        .prepare<[number], Value>(`${select([column])} LIMIT ?`)
        .pluck()
        .all(limit),
    );

  for (const rows of going) {
    follow(rows);
    const { key } = columnsOf(db, rows.table);
    db.exec(`DELETE FROM ${rows.table} WHERE (${key.join()}) IN (${rows.select(key)})`);
  }
  for (const { table, columns, select } of coming) {
    db.exec(`
      INSERT INTO ${table} (${columns.join()}) ${select(columns)} ON CONFLICT (${columnsOf(db, table).key.join()})
      DO UPDATE SET ${columns.map((column) => `${column} = excluded.${column}`).join()}`);
  }
  coming.forEach(follow);
  db.prepare('UPDATE acts SET undone = ? WHERE id = ?').run(Number(direction === 'undo'), id);
}

/** Of each table that has any, in the `state` before the act or after it. */
function changedRows(db: Database, id: number, state: string, condition: string): Rows[] {
  const source = (table: string): string => `act_rows WHERE act_id = ${id} AND table_name = ${table} AND ${condition}`;
  const first = db.prepare<[string], string>(`SELECT ${state} FROM ${source('?')}`).pluck();
  return Object.keys(USER_TABLES).flatMap((table) => {
    const row = first.get(table);
    const select = (columns: string[]): string =>
      `SELECT ${columns.map((column) => `${state} ->> '${column}'`).join()} FROM ${source(`'${table}'`)}`;
    return row ? { table, columns: Object.keys(JSON.parse(row)), select } : [];
  });
}

/** A connection gets its triggers at its first act. They keep each changed row's first state and its last. */
function watchUserTables(db: Database): void {
  if (db.prepare(`SELECT 1 FROM sqlite_temp_schema WHERE name = 'running_act'`).get()) return;
  db.exec('CREATE TEMP TABLE running_act (id INTEGER PRIMARY KEY)');
  for (const table of Object.keys(USER_TABLES)) {
    const { columns, key } = columnsOf(db, table);
    const note = (state: 'OLD' | 'NEW'): string => {
      const row = `json_object(${columns.map((column) => `'${column}', ${state}.${column}`).join()})`;
      return `INSERT INTO act_rows VALUES (
          (SELECT id FROM running_act), '${table}', json_array(${key.map((column) => `${state}.${column}`).join()}),
          ${state === 'OLD' ? `${row}, NULL` : `NULL, ${row}`}
        ) ON CONFLICT DO UPDATE SET new_row = excluded.new_row;`;
    };
    const bodies = { INSERT: note('NEW'), DELETE: note('OLD'), UPDATE: note('OLD') + note('NEW') };
    for (const [event, body] of Object.entries(bodies)) {
      db.exec(`
        CREATE TEMP TRIGGER watch_${table}_${event} AFTER ${event} ON ${table}
        WHEN EXISTS (SELECT 1 FROM running_act) BEGIN ${body} END`);
    }
  }
}

function columnsOf(db: Database, table: string): { columns: string[]; key: string[] } {
  const all = db.pragma(`table_info(${table})`) as { name: string; pk: number }[];
  return { columns: all.map(({ name }) => name), key: all.filter(({ pk }) => pk > 0).map(({ name }) => name) };
}

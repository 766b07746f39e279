// A backup is a gzipped SQLite database: the workspace's tables, whatever they are, and one more that holds files. So
// it has no limit of size, and gzip's checksum covers every byte.
import { randomUUID } from 'node:crypto';
import {
  appendFileSync,
  closeSync,
  createReadStream,
  createWriteStream,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip, gzipSync } from 'node:zlib';
import { remove } from '../../engine/disk.ts';
import { workspaceProblems } from '../../engine/errors/workspace.ts';
import { readingProblem } from '../../engine/formats/read/bytes.ts';
import { type OnProgress, partOf } from '../../engine/progress.ts';
import { checkIntegrity, DATABASE_FILE, type Database, isDamage, versionOf, withConnection } from '../database.ts';
import { MIGRATIONS } from '../migrations/index.ts';

/** In SQLite's header, at byte 68: "JJbk". */
const APPLICATION_ID = 0x4a4a626b;
const CHUNK_BYTES = 8 * 2 ** 20;
/** Only such a path is taken from a backup, so none can lead out of the workspace. */
const FILE_PATH = /^(models|unfinished|encoders)(\/[^./\\:\0][^/\\:\0]*){2}$/;

interface SchemaEntry {
  type: string;
  name: string;
  sql: string;
}

/**
 * The bytes of a backup of `parts` of a workspace, read in their order: `DATABASE_FILE`, and folders such as
 * `models/NAME`. It is put together in the folder `scratch`.
 */
export function* backupBytes(
  workspace: string,
  parts: Iterable<string>,
  scratch: string,
  onProgress?: OnProgress,
): Generator<Uint8Array> {
  const path = join(scratch, `jianjin-${randomUUID()}.partial`);
  try {
    withConnection(path, (db) => {
      db.exec(`PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF;
        PRAGMA auto_vacuum = INCREMENTAL; PRAGMA application_id = ${APPLICATION_ID};
        CREATE TABLE backup_files (path TEXT NOT NULL, bytes BLOB NOT NULL) STRICT`);
      for (const part of parts) {
        onProgress?.(0);
        if (part === DATABASE_FILE) copyDatabase(db, workspace, part, partOf(onProgress, 0, 0.2));
        else copyFolder(db, workspace, part);
      }
      onProgress?.(0.2);
      checkIntegrity(db);
    });
    const [{ size }, onPacked] = [statSync(path), partOf(onProgress, 0.4, 1)];
    let packed = 0;
    for (const chunk of chunksOf(path)) {
      onPacked(packed / size);
      yield gzipSync(chunk, { level: 1 });
      packed += chunk.length;
    }
    onPacked(1);
  } finally {
    remove(path);
  }
}

function copyDatabase(db: Database, workspace: string, file: string, onProgress: OnProgress): void {
  db.prepare('ATTACH ? AS source').run(join(workspace, file));
  db.transaction(() => {
    const schema = db
      .prepare<[], SchemaEntry>(`SELECT type, name, sql FROM source.sqlite_schema WHERE name NOT GLOB 'sqlite_*'`)
      .all();
    const tables = schema.filter(({ type }) => type === 'table');
    for (const { sql } of tables) db.exec(sql);
    const indexes = indexTables(db);
    for (const [at, { name }] of tables.entries()) {
      onProgress(at / tables.length);
      if (!indexes.has(name)) copyRows(db, name);
    }
    for (const { type, sql } of schema) if (type !== 'table') db.exec(sql);
    db.exec('DELETE FROM main.sqlite_sequence');
    copyRows(db, 'sqlite_sequence');
    db.pragma(`user_version = ${db.pragma('source.user_version', { simple: true })}`);
  })();
  db.exec('DETACH source');
}

/** The tagged words, which can be made again: one table, and all that refer to it. */
function indexTables(db: Database): Set<string> {
  const query = 'SELECT name FROM sqlite_schema, pragma_foreign_key_list(name) WHERE "table" = ?';
  const childrenOf = db.prepare<[string], string>(query).pluck();
  const tables = new Set(['word_indexes']);
  for (const table of tables) for (const child of childrenOf.all(table)) tables.add(child);
  return tables;
}

function copyRows(db: Database, table: string): void {
  const columns = db.prepare(`SELECT group_concat(format('"%w"', name)) FROM pragma_table_info(?)`).pluck().get(table);
  db.exec(`INSERT INTO main."${table}" (${columns}) SELECT ${columns} FROM source."${table}" NOT INDEXED`);
}

function copyFolder(db: Database, workspace: string, folder: string): void {
  const insert = db.prepare('INSERT INTO backup_files VALUES (?, ?)');
  for (const file of filesIn(join(workspace, folder))) {
    for (const chunk of chunksOf(join(workspace, folder, file))) insert.run(`${folder}/${file}`, chunk);
  }
}

/** Those that a backup takes from a folder. */
export function filesIn(folder: string): string[] {
  const isKept = (name: string): boolean => !/^\.|\.partial$|[\\:]/.test(name) && statSync(join(folder, name)).isFile();
  return readdirSync(folder).filter(isKept).sort();
}

/** At least one, and each good only until the next. */
function* chunksOf(path: string): Generator<Buffer> {
  const [file, buffer] = [openSync(path, 'r'), Buffer.allocUnsafe(CHUNK_BYTES)];
  try {
    let length = readSync(file, buffer);
    do yield buffer.subarray(0, length);
    while ((length = readSync(file, buffer)) > 0);
  } finally {
    closeSync(file);
  }
}

/** Refuses any other kind of file from its first bytes. */
export async function checkIsBackup(path: string): Promise<void> {
  const [file, gunzip] = [createReadStream(path), createGunzip()];
  file.on('error', (error) => gunzip.destroy(readingProblem(error, path) as Error));
  try {
    const { value: head } = await file.pipe(gunzip)[Symbol.asyncIterator]().next();
    if (head?.length >= 72 && head.readUInt32BE(68) === APPLICATION_ID) return;
  } catch (error) {
    if (!isZlibError(error)) throw error;
  } finally {
    file.destroy();
  }
  throw workspaceProblems.notABackup(basename(path));
}

/** Makes the empty `folder` the workspace that a backup holds. */
export async function unpackBackup(path: string, folder: string, onProgress?: OnProgress): Promise<void> {
  const [name, database] = [basename(path), join(folder, DATABASE_FILE)];
  try {
    await pipeline(readReporting(path, partOf(onProgress, 0, 0.4)), createGunzip(), createWriteStream(database));
    withConnection(database, (db) => {
      checkIntegrity(db);
      onProgress?.(0.7);
      if (versionOf(db) > MIGRATIONS.length) throw workspaceProblems.backupNewer(name);
      const chunks = db.prepare<[], [string, Buffer]>('SELECT path, bytes FROM backup_files ORDER BY rowid').raw();
      for (const [file, bytes] of chunks.iterate()) {
        if (!FILE_PATH.test(file)) throw workspaceProblems.backupDamaged(name);
        mkdirSync(dirname(join(folder, file)), { recursive: true });
        appendFileSync(join(folder, file), bytes, { flush: true });
      }
      db.exec('DROP TABLE backup_files; PRAGMA application_id = 0; VACUUM');
    });
  } catch (error) {
    throw isZlibError(error) || isDamage(error) ? workspaceProblems.backupDamaged(name) : error;
  }
}

async function* readReporting(path: string, onProgress: OnProgress): AsyncGenerator<Buffer> {
  const [{ size }, file] = [statSync(path), createReadStream(path)];
  for await (const chunk of file) {
    onProgress(file.bytesRead / size);
    yield chunk as Buffer;
  }
}

const isZlibError = (error: unknown): boolean => /^Z_/.test((error as { code?: string }).code ?? '');

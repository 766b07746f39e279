import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { appProblems } from '../../../main/engine/errors/app.ts';
import { listRemovedBooks } from '../../../main/service/books/removal.ts';
import { unfinishedNames } from '../../../main/service/models/unfinished.ts';
import { backUp } from '../../../main/service/workspace/backup.ts';
import { restore } from '../../../main/service/workspace/restore.ts';
import { backUpIfChanged, isBackupBrief } from '../../../main/service/workspace/routine.ts';
import { listBackups } from '../../../main/store/backups/automatic.ts';
import { tablesOf, versionOf, withConnection } from '../../../main/store/database.ts';
import { openWorkspace } from '../../../main/store/workspace.ts';
import { addTagged } from '../../support/counting.ts';
import { releasedWorkspace } from '../../support/released-workspace.ts';
import { problemOf, scratchFolder } from '../../support/texts.ts';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, renameSync: vi.fn(fs.renameSync) };
});

const WEIGHTS = 'models/故事/weights.safetensors';
const INDEXES = ['word_indexes', 'word_types', 'word_blocks'];

function open(folder = join(scratchFolder(), '新')) {
  const workspace = openWorkspace(folder);
  onTestFinished(() => workspace.close());
  return workspace;
}

const databaseOf = ({ folder }) => join(folder, 'jianjin.sqlite');
const newestBackup = ({ folder }) => join(folder, 'backups', listBackups(folder)[0].name);
const addGroup = (workspace, name) =>
  workspace.write((db) => db.prepare(`INSERT INTO word_groups (name, words) VALUES (?, '[]')`).run(name));

/** The schema, every row but the indexes', and every model's and checkpoint's file. */
function contentsOf({ reader, folder }) {
  const tables = [...tablesOf(reader), 'sqlite_sequence'].filter((table) => !INDEXES.includes(table));
  const files = readdirSync(folder, { recursive: true }).filter((path) => /^(models|unfinished).*\.\w+$/.test(path));
  return {
    schema: reader.prepare('SELECT name, sql FROM sqlite_schema ORDER BY name').all(),
    rows: Object.fromEntries(tables.map((table) => [table, reader.prepare(`SELECT * FROM ${table}`).all()])),
    files: Object.fromEntries(files.map((path) => [path, readFileSync(join(folder, path), 'base64')])),
  };
}

async function backedUp() {
  const workspace = open(releasedWorkspace());
  workspace.db.exec(`CREATE TABLE later (n INTEGER, twice AS (n * 2)); INSERT INTO later VALUES (1);
    CREATE TRIGGER echo AFTER INSERT ON later BEGIN INSERT INTO later VALUES (0); END`);
  await addTagged(workspace, '船', ['船/n 来/v 。/w']);
  const file = join(scratchFolder(), '备 份');
  await backUp(workspace, file);
  return { workspace, file, saved: contentsOf(workspace) };
}

/** A backup that has been changed by this statement, with a checksum to match. */
function altered(file, statement) {
  const path = join(scratchFolder(), '改');
  writeFileSync(path, gunzipSync(readFileSync(file)));
  withConnection(path, (db) => db.exec(statement));
  return gzipSync(readFileSync(path));
}

test('an empty workspace gets every table and model back, whatever the schema, but no index', async () => {
  const { workspace, file, saved } = await backedUp();
  const [unmade, made] = [open(), open()];
  void made.db;
  for (const other of [unmade, made]) {
    expect(await restore(other, file)).toBeUndefined();
    expect(contentsOf(other)).toEqual(saved);
    expect(readdirSync(join(other.folder, 'backups'))).toEqual([]);
  }
  const hasRows = ({ reader }) => INDEXES.filter((table) => reader.prepare(`SELECT 1 FROM ${table}`).get());
  expect([hasRows(workspace), hasRows(made)]).toEqual([INDEXES, []]);
  expect((await problemOf(() => backUp(workspace, file))).code).toBe('outputExists');
  expect((await problemOf(() => backUp(workspace, databaseOf(workspace), true))).code).toBe('outputIsInput');
});

test('work is replaced only when asked and when nobody else has it open, and can be had back', async () => {
  const { workspace, file, saved } = await backedUp();
  addGroup(workspace, '后来');
  writeFileSync(join(workspace.folder, WEIGHTS), 'another model');
  const later = contentsOf(workspace);
  expect((await problemOf(() => restore(workspace, file))).code).toBe('restoreWouldReplace');
  const other = open(workspace.folder);
  void other.db;
  expect((await problemOf(() => restore(workspace, file, true))).code).toBe('workspaceInUse');
  other.close();
  expect(contentsOf(workspace)).toEqual(later);

  const kept = await restore(workspace, file, true);
  expect(contentsOf(workspace)).toEqual(saved);
  await restore(workspace, kept, true);
  expect(contentsOf(workspace)).toEqual(later);

  await restore(workspace, undefined, true);
  expect(workspace.reader.prepare('SELECT * FROM books').all()).toEqual([]);
  expect((await problemOf(() => restore(workspace, file))).code).toBe('restoreWouldReplace');
  expect(contentsOf(workspace).files).toEqual(later.files);
});

test('a backup or a restore that is stopped at any point leaves nothing, and changes nothing', async () => {
  const { workspace, file } = await backedUp();
  addGroup(workspace, '后来');
  const [before, target] = [contentsOf(workspace), scratchFolder()];
  const stopAt = (share) => (fraction) => {
    if (fraction >= share) throw appProblems.abandoned();
  };
  for (const share of [0.1, 0.3, 0.65, 1]) {
    expect((await problemOf(() => backUp(workspace, join(target, '备份'), false, stopAt(share)))).code).toBe(
      'abandoned',
    );
    expect((await problemOf(() => restore(workspace, file, true, stopAt(share)))).code).toBe('abandoned');
    expect(contentsOf(workspace)).toEqual(before);
  }
  const left = readdirSync(join(workspace.folder, 'backups')).filter((name) => name.endsWith('.partial'));
  expect([...left, ...readdirSync(target)]).toEqual([]);
});

test('a wrong file, or a failure at any rename, changes nothing', async () => {
  const { workspace, file } = await backedUp();
  addGroup(workspace, '后来');
  writeFileSync(join(workspace.folder, WEIGHTS), 'another model');
  const [before, bytes] = [contentsOf(workspace), readFileSync(file)];
  const middle = bytes.length >> 1;
  for (const [code, content] of [
    ['notABackup', ''],
    ['notABackup', '第一章'],
    ['notABackup', gzipSync(readFileSync(databaseOf(workspace)))],
    ['backupDamaged', bytes.subarray(0, middle)],
    ['backupDamaged', bytes.with(middle, bytes[middle] ^ 1)],
    ['backupDamaged', altered(file, `INSERT INTO backup_files VALUES ('models/../jianjin.sqlite', x'00')`)],
    ['backupNewer', altered(file, 'PRAGMA user_version = 1000')],
  ]) {
    const wrong = join(scratchFolder(), '错');
    writeFileSync(wrong, content);
    expect((await problemOf(() => restore(workspace, wrong, true))).code).toBe(code);
  }
  expect((await problemOf(() => restore(workspace, `${file}2`, true))).code).toBe('fileMissing');
  expect((await problemOf(() => restore(workspace, scratchFolder(), true))).code).toBe('fileIsFolder');
  expect(contentsOf(workspace)).toEqual(before);

  // One rename makes the backup of what is there, two set it aside, and two bring the new in.
  const rename = renameSync.getMockImplementation();
  for (let sound = 0; sound < 5; sound++) {
    for (let turn = 0; turn < sound; turn++) renameSync.mockImplementationOnce(rename);
    renameSync.mockImplementationOnce(() => {
      throw Object.assign(new Error(), { code: 'ENOSPC' });
    });
    expect((await problemOf(() => restore(workspace, file, true))).code).toBe('workspaceFull');
    expect(contentsOf(workspace)).toEqual(before);
  }
});

test('a migration is preceded by a backup, and a run restored without its checkpoint starts again', async () => {
  const workspace = open(releasedWorkspace());
  const { rows } = contentsOf(workspace);
  expect(listBackups(workspace.folder)).toMatchObject([{ kind: 'migration' }]);
  const copy = join(scratchFolder(), 'copy');
  writeFileSync(copy, gunzipSync(readFileSync(newestBackup(workspace))));
  expect(withConnection(copy, versionOf)).toBe(7);

  await restore(workspace, newestBackup(workspace), true);
  expect(contentsOf(workspace).rows.fixes).toEqual(rows.fixes);
  expect(readdirSync(join(workspace.folder, 'unfinished'))).toEqual([]);
});

test('an older backup brings back no adaption that has ended since, and erases no removed book', async () => {
  const { workspace, file } = await backedUp();
  writeFileSync(file, altered(file, 'INSERT INTO removed_books (book_id, removed_at) VALUES (2, 0)'));
  const { folder } = workspace;
  cpSync(join(folder, 'models/故事'), join(folder, 'models/未完'), { recursive: true });
  rmSync(join(folder, 'unfinished/未完'), { recursive: true });
  await restore(workspace, file, true);
  const { rows, files } = contentsOf(workspace);
  expect([
    unfinishedNames(workspace),
    rows.jobs.filter(({ kind, state }) => kind === 'adapt' && state !== 'done'),
  ]).toEqual([[], []]);
  expect(files[WEIGHTS.replace('故事', '未完')]).toBe(files[WEIGHTS]);
  expect(listRemovedBooks(workspace)).toMatchObject([{ id: 2, daysLeft: 7 }]);
});

test('a large database is backed up after long work, and a small one after any', () => {
  const workspace = open();
  addGroup(workspace, '人物');
  workspace.close();
  expect(isBackupBrief(workspace, 0)).toBe(true);
  truncateSync(databaseOf(workspace), 50e6);
  expect([isBackupBrief(workspace, 100), isBackupBrief(workspace, 60_000)]).toEqual([false, true]);
});

test.each([
  ['is damaged', (path) => writeFileSync(path, 'no database '.repeat(100))],
  ['is damaged', (path) => truncateSync(path, 20_000)],
  ['is damaged', (path) => writeFileSync(path, readFileSync(path).fill(255, 8192, 60_000))],
  ['has been emptied', (path) => truncateSync(path, 0)],
  ['has been emptied', (path) => withConnection(path, (db) => db.pragma('user_version = 0'))],
  ['is missing', (path) => rmSync(path)],
])('a database that %s is offered its backup, which nothing pushes out, and is kept aside', async (damage, spoil) => {
  const workspace = open();
  addGroup(workspace, '人物');
  workspace.close();
  backUpIfChanged(workspace);
  const backup = newestBackup(workspace);
  spoil(databaseOf(workspace));
  const spoilt = existsSync(databaseOf(workspace)) && readFileSync(databaseOf(workspace));

  for (const use of [() => workspace.reader, () => addGroup(workspace, '地名')]) {
    const { message } = await problemOf(use);
    for (const part of [damage, `jianjin restore "${backup}"`]) expect(message).toContain(part);
  }
  if (spoilt) {
    utimesSync(databaseOf(workspace), new Date(), new Date(Date.now() + 1000));
    await (async () => backUpIfChanged(workspace))().catch(({ code }) => expect(code).toBe('workspaceDamaged'));
  }
  expect(newestBackup(workspace)).toBe(backup);

  const kept = await restore(workspace, backup);
  expect(contentsOf(workspace).rows.word_groups).toMatchObject([{ name: '人物' }]);
  expect(kept ? readFileSync(join(kept, 'jianjin.sqlite')) : false).toEqual(spoilt);
});

test('a few backups are kept: the last, and the first of each of the last days of work', () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const workspace = open();
  for (const day of [1, 2, 3, 9]) {
    for (const hour of [9, 10, 11, 12]) {
      addGroup(workspace, `${day} ${hour}`);
      workspace.close();
      vi.setSystemTime(Date.UTC(2030, 0, day, hour));
      utimesSync(databaseOf(workspace), new Date(), new Date());
      backUpIfChanged(workspace);
      vi.setSystemTime(Date.now() + 1000);
      backUpIfChanged(workspace);
    }
  }
  const times = listBackups(workspace.folder).map(({ time }) => new Date(time).toISOString().slice(8, 19));
  expect(times).toEqual(['09T12:00:00', '09T11:00:00', '09T09:00:00', '03T09:00:00', '02T09:00:00']);
});

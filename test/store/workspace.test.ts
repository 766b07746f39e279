import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SELECT_SENTENCES } from '../../main/store/books.ts';
import { openDatabase } from '../../main/store/database.ts';
import { openWorkspace } from '../../main/store/workspace.ts';
import { problemOf, scratchFolder } from '../support/texts.ts';

function open(folder?: string) {
  const workspace = openWorkspace(folder);
  onTestFinished(() => workspace.close());
  return workspace;
}

test('a folder that is given comes before JIANJIN_HOME', () => {
  const [home, given] = [scratchFolder(), scratchFolder()];
  vi.stubEnv('JIANJIN_HOME', home);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect([open().folder, open(given).folder]).toEqual([home, given]);
});

test('reading creates nothing, and sees what another process writes later', () => {
  const folder = join(scratchFolder(), 'new');
  const workspace = open(folder);
  expect(workspace.reader.prepare('SELECT * FROM books').all()).toEqual([]);
  expect(existsSync(folder)).toBe(false);

  open(folder).write((db) => db.exec('CREATE TABLE notes AS SELECT 1 AS n'));
  expect(workspace.reader.prepare('SELECT n FROM notes').all()).toEqual([{ n: 1 }]);
});

test('a reader is not held up by a writer, and sees none of an unfinished change', () => {
  const folder = scratchFolder();
  const writer = open(folder);
  writer.write((db) => db.exec('CREATE TABLE notes (n)'));
  writer.write((db) => {
    db.exec('INSERT INTO notes VALUES (1)');
    expect(open(folder).reader.prepare('SELECT n FROM notes').all()).toEqual([]);
  });
});

test('migrations run once and in order, and one that fails leaves no trace', () => {
  const path = join(scratchFolder(), 'a.sqlite');
  const first = 'CREATE TABLE a (n)';
  expect(() => openDatabase(path, [first, 'INSERT INTO a VALUES (1); NONSENSE'])).toThrow(/NONSENSE/);
  const db = openDatabase(path, [first, 'INSERT INTO a VALUES (2)']);
  expect(db.prepare('SELECT n FROM a').all()).toEqual([{ n: 2 }]);
  db.close();
});

test('a workspace from a newer version is refused by name', async () => {
  const folder = scratchFolder();
  open(folder).db.pragma('user_version = 1000');
  const problem = await problemOf(() => open(folder).reader);
  expect(problem).toMatchObject({ code: 'workspaceNewer', message: expect.stringContaining(folder) });
});

test('a damaged database is refused and left as it is', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'jianjin.sqlite'), 'not a database '.repeat(100));
  expect((await problemOf(() => open(folder).reader)).code).toBe('workspaceDamaged');
  expect(readdirSync(folder)).toEqual(['jianjin.sqlite']);
});

test('a folder that cannot be made is named', async () => {
  const file = join(scratchFolder(), 'file');
  writeFileSync(file, '');
  expect((await problemOf(() => open(join(file, 'inside')).db)).code).toBe('workspaceUnwritable');
});

test('a full disk undoes the change', async () => {
  const workspace = open(scratchFolder());
  workspace.db.exec('CREATE TABLE notes (n); PRAGMA max_page_count = 200');
  const fill = () =>
    workspace.write((db) => db.exec('INSERT INTO notes VALUES (1); INSERT INTO notes VALUES (zeroblob(2e6))'));
  expect((await problemOf(fill)).code).toBe('workspaceFull');
  expect(workspace.reader.prepare('SELECT n FROM notes').all()).toEqual([]);
});

test("a chapter's sentences are found by their index", () => {
  const plan = open(scratchFolder()).reader.prepare(`EXPLAIN QUERY PLAN ${SELECT_SENTENCES}`).all(1, 0, 9);
  expect(plan).toMatchObject([{ detail: 'SEARCH sentences USING PRIMARY KEY (book_id=? AND start>? AND start<?)' }]);
});

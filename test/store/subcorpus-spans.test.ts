import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../main/store/database.ts';
import { MIGRATIONS } from '../../main/store/migrations/index.ts';
import { selectSubcorpora } from '../../main/store/subcorpora.ts';
import { scratchFolder } from '../support/texts.ts';

const run = (bookId, first, last) => ({ bookId, chapters: { first, last } });

test('a released subcorpus gets the spans that its chapters have, and none for those that are gone', () => {
  const path = join(scratchFolder(), 'jianjin.sqlite');
  const released = openDatabase(path, MIGRATIONS.slice(0, 7));
  // Book 1 has front matter, book 2 has none, and book 3 has no headings.
  released.exec(`
    INSERT INTO books SELECT value, '', '', '', '', value, 0, 100, 1, '' FROM json_each('[1, 2, 3]');
    INSERT INTO sentences SELECT id, 0, 5, 0, '', '', '[]' FROM books;
    INSERT INTO chapters VALUES (1, 10, ''), (1, 40, ''), (1, 70, ''), (2, 0, ''), (2, 50, '');`);
  const cases = [
    [run(1, 2, 3), { start: 40, end: 100 }],
    [run(1, 0, 1), { start: 0, end: 40 }],
    [run(2, 1, 1), { start: 0, end: 50 }],
    [run(3, 0, 0), { start: 0, end: 100 }],
    [{ bookId: 2 }],
    [run(1, 2, 4)],
    [run(2, 0, 1)],
    [run(9, 1, 1)],
  ];
  released.prepare(`INSERT INTO subcorpora VALUES (1, '合集', ?)`).run(JSON.stringify(cases.map(([part]) => part)));
  released.close();

  const db = openDatabase(path);
  onTestFinished(() => void db.close());
  expect(selectSubcorpora(db)).toEqual([
    { id: 1, name: '合集', parts: cases.map(([part, span]) => ({ ...part, span })) },
  ]);
});

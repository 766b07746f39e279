import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { appProblems } from '../../../main/engine/errors/app.ts';
import { Arrivals } from '../../../main/service/books/arrivals.ts';
import { addBook, includedSentences, listBooks, readBook } from '../../../main/service/books/books.ts';
import { freeSpace, listRemovedBooks } from '../../../main/service/books/removal.ts';
import { offerCarryOver } from '../../../main/service/editions/carry-over.ts';
import { hasText, insertTextPiece, piecesOf } from '../../../main/store/book-texts.ts';
import { openWorkspace } from '../../../main/store/workspace.ts';
import { scratchFolder, streamed } from '../../support/texts.ts';

const bookOf = (sentences: number) =>
  readBook({ name: '渡口.txt', bytes: Buffer.from('天亮了。船来了。\n'.repeat(sentences / 2)) });

/** Two connections to one workspace. `between` runs after each write of the first. */
function connections(between: (rowsWritten: number) => void) {
  const folder = scratchFolder();
  const [workspace, other] = [openWorkspace(folder), openWorkspace(folder)];
  onTestFinished(() => [workspace, other].forEach((each) => each.close()));
  const write = workspace.write.bind(workspace);
  const changes = () => workspace.db.prepare('SELECT total_changes()').pluck().get() as number;
  const writes = vi.spyOn(workspace, 'write').mockImplementation((change) => {
    const before = changes();
    const result = write(change);
    between(changes() - before);
    return result;
  });
  const stored = () => other.db.prepare('SELECT count(*) FROM sentences').pluck().get();
  return { workspace, other, writes, stored };
}

test('the largest transaction does not grow with the book, and no other reader sees half of it', async () => {
  const largest: number[] = [];
  for (const sentences of [6000, 18_000]) {
    const rows: number[] = [];
    const { workspace, other, stored } = connections((written) => {
      rows.push(written);
      if (listBooks(other).length > 0) expect(stored()).toBe(sentences);
    });
    addBook(workspace, await bookOf(sentences));
    expect(listBooks(other)).toMatchObject([{ sentences }]);
    largest.push(Math.max(...rows));
  }
  expect(largest[1]).toBe(largest[0]);
});

test('what a kill leaves is out of sight, is no obstacle to adding the book, and is cleared away later', async () => {
  const book = await bookOf(6000);
  const { workspace, other, writes, stored } = connections((written) => {
    if (written > 1000) writes.mockImplementation(() => expect.unreachable('killed'));
  });
  expect(() => addBook(workspace, book)).toThrow('killed');
  expect(stored()).toBeGreaterThan(0);
  expect(listBooks(other)).toEqual([]);

  other.db.exec(`UPDATE books SET added_at = '2020-01-01T00:00:00.000Z'`);
  expect([...includedSentences(other, addBook(other, book).id)]).toHaveLength(6000);
  expect(stored()).toBe(6000);
});

test.each([0.1, 0.8, 1])('an adding that is abandoned at %d leaves nothing', async (share) => {
  const { workspace, other, stored } = connections(() => undefined);
  const book = await readBook({ name: '渡口.txt', bytes: Buffer.from(`${'船'.repeat(99)}。\n`.repeat(1000)) });
  const onProgress = (fraction: number) => {
    if (fraction >= share) throw appProblems.abandoned();
  };
  expect(() => addBook(workspace, book, onProgress)).toThrow('stopped');
  expect([listBooks(other), listRemovedBooks(other)]).toEqual([[], []]);
  await freeSpace(workspace);
  const rows = ['books', 'book_texts', 'acts'].map((table) => other.db.prepare(`SELECT * FROM ${table}`).all());
  expect([stored(), rows.flat()]).toEqual([0, []]);
  expect(addBook(workspace, book).sentences).toBe(1000);
});

test('a file that was just previewed is not read again, unless it or its encoding has changed', async () => {
  const [arrivals, path] = [new Arrivals(), join(scratchFolder(), '渡口.txt')];
  const read = (encoding?: string) => arrivals.read(path, encoding, () => undefined);
  writeFileSync(path, '天亮了。');
  expect(await read()).toBe(await read());
  expect(await read('GB18030')).toMatchObject({ encoding: 'GB18030' });
  await read();
  writeFileSync(path, '天亮了。船来了。');
  expect(await read()).toMatchObject({ text: '天亮了。船来了。' });
});

test('two who add the same file at once get one book', async () => {
  const book = await bookOf(10);
  const { workspace, other, stored } = connections(() => addBook(other, book));
  expect([addBook(workspace, book)]).toEqual(listBooks(other));
  expect(stored()).toBe(10);
});

test('a long text is kept in pieces that part no character, and is known again by all of them', async () => {
  const { workspace } = connections(() => undefined);
  const [{ id }, { db }] = [addBook(workspace, await bookOf(2)), workspace];
  const text = `天${'𠮷'.repeat(150_000)}`;
  db.exec('DELETE FROM book_texts');
  for (const piece of piecesOf(text)) insertTextPiece(db, id, piece);
  const stored = db.prepare('SELECT text FROM book_texts ORDER BY start').pluck().all();
  expect([stored.length, stored.join('') === text]).toEqual([2, true]);
  const others = [`${text}天`, `${text.slice(0, -2)}天天`, text.replace('天', '地')];
  expect([text, ...others].map((each) => hasText(db, id, each))).toEqual([true, false, false, false]);
  expect([text, ...others].map((each) => hasText(db, id, streamed(each, 50_001)))).toEqual([true, false, false, false]);
});

test('adding a book, or asking what it may take over, reads no table of the Library whole', async () => {
  const { workspace } = connections(() => undefined);
  const { db } = workspace;
  const prepare = vi.spyOn(db, 'prepare');
  offerCarryOver(workspace, addBook(workspace, await bookOf(2)).id, true);
  const queries = prepare.mock.calls.map(([query]) => query).filter((query) => /FROM books/.test(query));
  const plans = queries.flatMap((query) => db.prepare(`EXPLAIN QUERY PLAN ${query.replace(/\?|@\w+/g, '1')}`).all());
  expect(plans.length).toBeGreaterThan(4);
  expect(plans.map(({ detail }) => detail)).not.toContain('SCAN books');
});

test('short texts of one length and one opening are different books, and each is known again', async () => {
  const { workspace } = connections(() => undefined);
  const add = async (ending) => {
    const bytes = Buffer.from('天亮了。船来了。\n'.repeat(20) + ending);
    return addBook(workspace, await readBook({ name: '渡口.txt', bytes })).id;
  };
  const ids = [await add('他走了。'), await add('她走了。')];
  expect(new Set(ids).size).toBe(2);
  expect([await add('他走了。'), await add('她走了。')]).toEqual(ids);
});

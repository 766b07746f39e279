import { existsSync, readdirSync, readFileSync, statfsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addBook, bookSentences, listBooks, readBook, removeBook } from '../../../main/service/books/books.ts';
import { excludePassage, listExclusions } from '../../../main/service/books/outline.ts';
import * as removal from '../../../main/service/books/removal.ts';
import { historyOf, travel } from '../../../main/service/history/history.ts';
import { openWorkspace } from '../../../main/store/workspace.ts';
import { releasedWorkspace } from '../../support/released-workspace.ts';
import { connect } from '../../support/service.ts';
import { scratchWorkspace } from '../../support/workspace.ts';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, statfsSync: vi.fn(fs.statfsSync) };
});

const LINE = '渡船在雾里慢慢靠了岸，等船的人都站了起来。';
const BOOK = await readBook({ name: '渡口.txt', bytes: Buffer.from(`${LINE}\n`.repeat(2500)) });

const sizeOf = (folder) => statSync(join(folder, 'jianjin.sqlite')).size;
const holds = (folder, text) =>
  readdirSync(folder).some((name) => name.startsWith('jianjin.') && readFileSync(join(folder, name)).includes(text));

function withRemovedBook() {
  const workspace = scratchWorkspace();
  const { id } = addBook(workspace, BOOK);
  excludePassage(workspace, id, { start: 0, end: 1 });
  removeBook(workspace, id);
  return { workspace, id, folder: workspace.folder };
}

test('a removed book comes back whole by undo, from the list, or with its file', async () => {
  const { workspace, id } = withRemovedBook();
  const ways = [
    () => travel(workspace, 'undo'),
    () => removal.restoreBook(workspace, id),
    () => addBook(workspace, BOOK),
  ];
  for (const bringBack of ways) {
    await removal.freeSpace(workspace);
    expect(listBooks(workspace)).toEqual([]);
    bringBack();
    expect([[...bookSentences(workspace, id)].length, listExclusions(workspace, id).length]).toEqual([2500, 1]);
    removeBook(workspace, id);
  }
});

test('after a week it is gone from the history and the file, which shrinks', async () => {
  const { workspace, folder } = withRemovedBook();
  await removal.freeSpace(workspace);
  const before = sizeOf(folder);
  expect([holds(folder, LINE), removal.hasSpaceToFree(workspace)]).toEqual([true, false]);
  workspace.db.exec('UPDATE removed_books SET removed_at = removed_at - 7 * 86400');
  expect(removal.hasSpaceToFree(workspace)).toBe(true);
  await removal.freeSpace(workspace);
  expect([holds(folder, '渡船'), removal.listRemovedBooks(workspace), historyOf(workspace)]).toEqual([false, [], {}]);
  expect(sizeOf(folder)).toBeLessThan(before / 2);
});

test('on a full disk the reserve makes room, the steps shrink to fit it, and the book goes at once', async () => {
  const { workspace, folder } = withRemovedBook();
  await removal.freeSpace(workspace);
  expect(existsSync(join(folder, 'reserve'))).toBe(true);

  vi.mocked(statfsSync).mockReturnValue({ bavail: 0, bsize: 4096 });
  onTestFinished(() => void vi.mocked(statfsSync).mockReset());
  const write = workspace.write.bind(workspace);
  const changes = () => workspace.db.prepare('SELECT total_changes()').pluck().get();
  vi.spyOn(workspace, 'write').mockImplementation((change) =>
    write((db) => {
      const [before, result] = [changes(), change(db)];
      if (existsSync(join(folder, 'reserve')) || changes() - before > 700) throw { code: 'SQLITE_FULL' };
      return result;
    }),
  );
  await removal.freeSpace(workspace);
  expect([holds(folder, '渡船'), removal.listRemovedBooks(workspace)]).toEqual([false, []]);
});

test('a workspace of the first release shrinks too, and keeps no sentence that a finished run or comparison held', async () => {
  const folder = releasedWorkspace();
  const { api } = await connect(folder);
  const workspace = openWorkspace(folder);
  onTestFinished(() => workspace.close());
  const selected = (run) => workspace.db.prepare('SELECT count(*) FROM selections WHERE run_id = ?').pluck().get(run);
  const [before, unfinished] = [sizeOf(folder), selected(2)];
  expect([selected(1), unfinished]).not.toContain(0);

  for (const { id: bookId } of (await api.overview()).books) {
    await api.removeBook({ bookId });
    await api.eraseBook({ bookId });
  }
  await expect.poll(() => sizeOf(folder), { timeout: 30_000 }).toBeLessThan(before);
  await expect.poll(() => [selected(1), selected(2)], { timeout: 30_000 }).toEqual([0, unfinished]);
  await expect.poll(async () => (await api.overview()).jobs.map(({ kind }) => kind)).not.toContain('compare');
  expect(await api.iterations({ runId: 1 })).not.toEqual([]);
});

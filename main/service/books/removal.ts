// What becomes of a removed book. Its indexes go at once. The rest can be brought back for some days, unless the user
// erases it or the disk is full, and then nothing of its text stays in the database.
import { setTimeout } from 'node:timers/promises';
import type { RemovedBook } from '../../contract/books.ts';
import { workspaceProblems } from '../../engine/errors/workspace.ts';
import { recordAct } from '../../store/history.ts';
import * as store from '../../store/removed-books.ts';
import * as space from '../../store/space.ts';
import { ITEMS_IN_STEP, REST_MS, type Workspace } from '../../store/workspace.ts';

const KEPT_DAYS = 7;
const DAY_MS = 86_400_000;
/** Fewer free pages than these are left for the next write. */
const SPARE_PAGES = 1000;

const daysLeftSince = (removedAt: number): number => Math.ceil(KEPT_DAYS - (Date.now() - removedAt * 1000) / DAY_MS);

export function listRemovedBooks(workspace: Workspace): RemovedBook[] {
  return store.selectRemovedBooks(workspace.reader).map(({ id, name, removedAt }) => ({
    id,
    name,
    daysLeft: daysLeftSince(removedAt),
  }));
}

export function restoreBook(workspace: Workspace, bookId: number): void {
  workspace.write((db) => {
    const book = store.selectRemovedBooks(db).find(({ id }) => id === bookId);
    if (!book) throw workspaceProblems.bookMissing(bookId);
    recordAct(db, { kind: 'restoreBook', subject: book.name, bookId }, () => store.deleteRemoval(db, bookId));
  });
}

/** Of a removed book. `freeSpace` then deletes its rows. */
export function eraseBook(workspace: Workspace, bookId: number): void {
  space.releaseReserveIfFull(workspace.folder);
  workspace.write((db) => store.markErased(db, [bookId]));
}

export function hasSpaceToFree(workspace: Workspace): boolean {
  const { reader, folder } = workspace;
  const oldest = store.selectOldestRemoval(reader);
  return (
    (oldest !== undefined && (daysLeftSince(oldest) <= 0 || space.isDiskFull(folder))) ||
    store.WASTE.some((waste) => store.hasWaste(reader, waste)) ||
    space.countFreePages(reader) > SPARE_PAGES
  );
}

/** Whatever a kill leaves of it, the next call does. */
export async function freeSpace(workspace: Workspace): Promise<void> {
  const erase = async (isDue: (book: RemovedBook) => boolean): Promise<void> => {
    const due = listRemovedBooks(workspace)
      .filter(isDue)
      .map(({ id }) => id);
    space.releaseReserveIfFull(workspace.folder);
    workspace.write((db) => store.markErased(db, due));
    await deleteWaste(workspace);
  };
  await erase(({ daysLeft }) => daysLeft <= 0);
  if (space.isDiskFull(workspace.folder)) await erase(() => true);
  space.keepReserve(workspace.folder);
}

async function deleteWaste(workspace: Workspace): Promise<void> {
  const { db } = workspace;
  for (const waste of store.WASTE) {
    await repeat(
      workspace,
      () => store.hasWaste(db, waste),
      (rows) => store.deleteWaste(db, waste, rows),
    );
  }
  workspace.write(store.deleteGainsOfGoneBooks);
  if (space.enableShrinking(db)) {
    await repeat(
      workspace,
      () => space.countFreePages(db) > 0,
      (pages) => space.shrink(db, pages),
    );
  }
  space.emptyLog(db);
}

/** Others write between its steps, and each step is as large as the disk has room to log. */
async function repeat(workspace: Workspace, remains: () => boolean, step: (size: number) => void): Promise<void> {
  let size = ITEMS_IN_STEP;
  for (let steps = 0; remains(); steps++) {
    if (steps > 0) await setTimeout(REST_MS);
    try {
      workspace.write(() => step(size));
    } catch (error) {
      if ((error as { code?: string }).code !== 'workspaceFull' || size === 1) throw error;
      size = Math.ceil(size / 2);
    }
    space.emptyLog(workspace.db);
  }
}

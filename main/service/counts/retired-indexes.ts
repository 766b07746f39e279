import {
  deleteIndex,
  deleteIndexedSentences,
  selectIndexedStarts,
  selectRetiredIndexes,
} from '../../store/word-index.ts';
import type { Workspace } from '../../store/workspace.ts';

/** A long book's index takes too long to delete at once. Whatever a kill leaves of one, the next call deletes. */
export async function deleteRetiredIndexes(workspace: Workspace): Promise<void> {
  for (const index of selectRetiredIndexes(workspace.reader)) {
    const starts = selectIndexedStarts(workspace.reader, index);
    await workspace.writeInSteps(starts, (db, some) => deleteIndexedSentences(db, index, some));
    workspace.write((db) => deleteIndex(db, index));
  }
}

import { deleteBlock, selectBlockNumbers } from '../../store/word-blocks.ts';
import { deleteIndex, selectRetiredIndexes } from '../../store/word-index.ts';
import type { Workspace } from '../../store/workspace.ts';

/** A long book's index takes too long to delete at once. Whatever a kill leaves of one, the next call deletes. */
export async function deleteRetiredIndexes(workspace: Workspace): Promise<void> {
  for (const index of selectRetiredIndexes(workspace.reader)) {
    await workspace.writeInSteps(selectBlockNumbers(workspace.reader, index), (db, some) => {
      for (const number of some) deleteBlock(db, index, number);
    });
    workspace.write((db) => deleteIndex(db, index));
  }
}

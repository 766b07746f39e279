// Doing, undoing and redoing. The workspace has one history, which every page shares and a restart keeps.
import type { History } from '../../contract/history.ts';
import { historyProblems } from '../../engine/errors/history.ts';
import type { Database } from '../../store/database.ts';
import { type Act, deleteAct, type Direction, recordAct, replayAct, selectNextAct } from '../../store/history.ts';
import type { Workspace } from '../../store/workspace.ts';

/** As `workspace.write`, for a change that the user can undo. */
export function act<T>(workspace: Workspace, what: Omit<Act, 'id'>, change: (db: Database, actId: number) => T): T {
  return workspace.write((db) => recordAct(db, what, (id) => change(db, id)));
}

export function historyOf({ reader }: Workspace): History {
  return { undo: selectNextAct(reader, 'undo'), redo: selectNextAct(reader, 'redo') };
}

/** Undoes the last act or redoes the next, and returns it. With `only`, it must be that act. */
export function travel(workspace: Workspace, direction: Direction, only?: number): Act | undefined {
  if (!selectNextAct(workspace.reader, direction) && only === undefined) return undefined;
  let next: Act | undefined;
  try {
    return workspace.write((db) => {
      next = selectNextAct(db, direction);
      if (only !== undefined && next?.id !== only) throw historyProblems.actNotLast();
      if (next) replayAct(db, next.id, direction);
      return next;
    });
  } catch (error) {
    // Rows that were written outside the history are in its way. It must not bar the acts behind it.
    if (!next || !(error as { code?: string }).code?.startsWith('SQLITE_CONSTRAINT')) throw error;
    const { id } = next;
    workspace.write((db) => deleteAct(db, id));
    throw historyProblems.actOutdated();
  }
}

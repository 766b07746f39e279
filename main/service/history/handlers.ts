import type { historyCalls } from '../../contract/calls/history.ts';
import type { Handlers } from '../rpc/context.ts';
import { travel } from './history.ts';

export const historyHandlers: Handlers<typeof historyCalls> = {
  undo: ({ only }, { workspace }) => travel(workspace, 'undo', only) ?? null,
  redo: ({ only }, { workspace }) => travel(workspace, 'redo', only) ?? null,
};

// The thread for backups, which take as long as the library is large.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { wire } from '../../contract/wire.ts';
import { logBugs } from '../../store/bug-log.ts';
import { checkIntegrity } from '../../store/database.ts';
import { openWorkspace } from '../../store/workspace.ts';
import { type ProgressListener, progressOf } from '../rpc/progress.ts';
import { channelOf, type ThreadData } from '../rpc/thread.ts';
import { Tickets } from '../rpc/tickets.ts';
import { backUp } from './backup.ts';
import { restore } from './restore.ts';
import { backUpIfChanged } from './routine.ts';

export type KeeperThread = typeof functions;

const data = workerData as ThreadData;
const tickets = new Tickets(data.marks);
const workspace = openWorkspace(data.workspace);
logBugs(workspace.folder, 'backup thread');

const functions = {
  backUp: (path: string, ticket?: number) =>
    workspace.guarded(() => backUp(workspace, path, true, progressOf(tickets, ticket, service))),
  restore: (file: string | null, ticket?: number) =>
    restore(workspace, file ?? undefined, true, progressOf(tickets, ticket, service)),
  /** The backup comes first, since it can be made of a database whose damage is all in its indexes. */
  async backUpAndCheck(): Promise<void> {
    backUpIfChanged(workspace);
    workspace.explained(() => checkIntegrity(workspace.reader, 'quick'));
  },
  close: async () => workspace.close(),
};

const service: ProgressListener = createBirpc<ProgressListener>(functions, {
  ...wire(channelOf(parentPort as MessagePort)),
  eventNames: ['progressed'],
});

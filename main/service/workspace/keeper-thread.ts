// The thread for backups, which take as long as the library is large.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { wire } from '../../contract/wire.ts';
import { logBugs } from '../../store/bug-log.ts';
import { checkIntegrity } from '../../store/database.ts';
import { openWorkspace } from '../../store/workspace.ts';
import { channelOf, type ThreadData } from '../rpc/thread.ts';
import { backUp } from './backup.ts';
import { restore } from './restore.ts';
import { backUpIfChanged } from './routine.ts';

export type KeeperThread = typeof functions;

const workspace = openWorkspace((workerData as ThreadData).workspace);
logBugs(workspace.folder, 'backup thread');

const functions = {
  backUp: (path: string) => workspace.guarded(() => backUp(workspace, path, true)),
  restore: (file: string | null) => restore(workspace, file ?? undefined, true),
  /** The backup comes first, since it can be made of a database whose damage is all in its indexes. */
  async backUpAndCheck(): Promise<void> {
    backUpIfChanged(workspace);
    workspace.explained(() => checkIntegrity(workspace.reader, 'quick'));
  },
  close: async () => workspace.close(),
};

createBirpc(functions, wire(channelOf(parentPort as MessagePort)));

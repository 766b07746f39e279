// The reading thread and the counting thread each run this, so that a slow count never holds up the Reader.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { type CallName, calls } from '../../contract/calls/index.ts';
import { wire } from '../../contract/wire.ts';
import { logBugs } from '../../store/bug-log.ts';
import { openWorkspace } from '../../store/workspace.ts';
import { Folders } from '../books/folders.ts';
import { Reader } from '../books/reader.ts';
import { Taggers } from '../models/taggers.ts';
import type { Contexts } from './context.ts';
import { dispatch } from './dispatch.ts';
import { channelOf, type ThreadData } from './thread.ts';

export type CallThreadFunctions = typeof functions;
export type CallListeners = Contexts['counting']['handles'] & Contexts['counting']['queue'];

const data = workerData as ThreadData;
const workspace = openWorkspace(data.workspace);
logBugs(workspace.folder, 'call thread');
const taggers = new Taggers(workspace, data.threads);
const reader = new Reader(workspace, taggers);
const folders = new Folders();
/** Closing waits for these, since some are written in steps. */
let changes: Promise<unknown> = Promise.resolve();

const functions = {
  answer(name: CallName, request: unknown): Promise<unknown> {
    const answer = dispatch(name, request, { workspace, taggers, reader, folders, handles: service, queue: service });
    if (calls[name].changes !== 'nothing') changes = Promise.allSettled([changes, answer]).then(() => undefined);
    return answer;
  },
  async close(): Promise<void> {
    await changes;
    await taggers.close();
    workspace.close();
  },
};

const service: CallListeners = createBirpc<CallListeners>(functions, wire(channelOf(parentPort as MessagePort)));

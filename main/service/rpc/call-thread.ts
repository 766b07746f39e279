// The reading, counting and parsing threads each run this, so that no slow count or long book holds up the Reader.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { type CallName, calls } from '../../contract/calls/index.ts';
import { wire } from '../../contract/wire.ts';
import { codeChecksum } from '../../engine/code-checksum.ts';
import { logBugs } from '../../store/bug-log.ts';
import { openWorkspace } from '../../store/workspace.ts';
import { Arrivals } from '../books/arrivals.ts';
import { Folders } from '../books/folders.ts';
import { Reader } from '../books/reader.ts';
import { Taggers } from '../models/taggers.ts';
import type { Contexts } from './context.ts';
import { dispatch, loadHandler } from './dispatch.ts';
import { type ProgressListener, progressOf } from './progress.ts';
import { channelOf, type ThreadData } from './thread.ts';
import { Tickets } from './tickets.ts';

export type CallThreadFunctions = typeof functions;
export type CallListeners = Contexts['counting']['handles'] & Contexts['counting']['queue'] & ProgressListener;

const data = workerData as ThreadData;
const workspace = openWorkspace(data.workspace);
logBugs(workspace.folder, 'call thread');
const taggers = new Taggers(workspace, data.threads);
const reader = new Reader(workspace, taggers);
const folders = new Folders();
const arrivals = new Arrivals();
const tickets = new Tickets(data.marks);
/** Closing waits for these, since some are written in steps. */
let changes: Promise<unknown> = Promise.resolve();

const functions = {
  /** With a `ticket`, it can be abandoned. */
  answer(name: CallName, request: unknown, ticket?: number): Promise<unknown> {
    const onProgress = progressOf(tickets, ticket, service);
    const context = { workspace, taggers, reader, folders, arrivals, onProgress, handles: service, queue: service };
    const answer = dispatch(name, request, context, ticket ? () => tickets.isAbandoned(ticket) : undefined);
    if (calls[name].changes !== 'nothing') changes = Promise.allSettled([changes, answer]).then(() => undefined);
    return answer;
  },
  /** Loads what the first count would otherwise wait for. */
  async prepareCounts(): Promise<void> {
    const names = Object.keys(calls) as CallName[];
    await Promise.all(names.filter((name) => calls[name].thread === 'counting').map((name) => loadHandler[name]()));
    codeChecksum.tagging();
  },
  async close(): Promise<void> {
    await changes;
    await taggers.close();
    workspace.close();
  },
};

const service: CallListeners = createBirpc<CallListeners>(functions, {
  ...wire(channelOf(parentPort as MessagePort)),
  eventNames: ['progressed'],
});

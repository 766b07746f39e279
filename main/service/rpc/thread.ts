import { type MessagePort, Worker } from 'node:worker_threads';
import { type BirpcReturn, createBirpc } from 'birpc';
import type { Channel } from '../../contract/host.ts';
import { wire } from '../../contract/wire.ts';
import { appProblems } from '../../engine/errors/app.ts';
import { logBug } from '../../store/bug-log.ts';

export interface ThreadData {
  workspace: string;
  threads?: number;
  /** Those of the service's `Tickets`. */
  marks?: Int32Array;
}

export function channelOf(port: Worker | MessagePort): Channel {
  return { send: (message) => port.postMessage(message), onMessage: (listener) => void port.on('message', listener) };
}

/** A long-lived worker thread. It starts at the first call, and again at the next call if it dies. */
export class Thread<Remote extends { close(): Promise<void> }> {
  readonly #script: URL;
  readonly #data: ThreadData;
  readonly #listeners: object;
  #live?: { worker: Worker; remote: BirpcReturn<Remote, object> };

  /** `listeners` are the functions that the thread may call back. */
  constructor(script: URL, data: ThreadData, listeners: object = {}) {
    this.#script = script;
    this.#data = data;
    this.#listeners = listeners;
  }

  get remote(): BirpcReturn<Remote, object> {
    if (this.#live) return this.#live.remote;
    const worker = new Worker(this.#script, { workerData: this.#data });
    const remote = createBirpc<Remote, object>(this.#listeners, wire(channelOf(worker)));
    let cause = 'exit';
    worker.on('error', (error: NodeJS.ErrnoException) => {
      cause = error.code ?? error.name;
      logBug(this.#data.workspace, 'a thread that stopped', error);
    });
    worker.on('exit', () => {
      this.#live = undefined;
      remote.$close(appProblems.threadStopped(cause));
    });
    this.#live = { worker, remote };
    return remote;
  }

  /** Ending a thread in the middle of native code can end the process, so the thread is first asked to finish. */
  async close(): Promise<void> {
    if (!this.#live) return;
    const { worker, remote } = this.#live;
    await (remote as Remote).close().finally(() => worker.terminate());
  }
}

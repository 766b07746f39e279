import { Worker } from 'node:worker_threads';
import type { Weights } from './arrays.ts';
import type { Answer, Request, Signals } from './lane-thread.ts';

/** A worker thread can run only compiled code. */
const SCRIPT = new URL(
  import.meta.url.endsWith('.ts') ? '../../../dist/main/engine/runtime/lane-thread.js' : './lane-thread.js',
  import.meta.url,
);

const LONGEST_BATCH_MS = 5000;

const signal = (): Int32Array => new Int32Array(new SharedArrayBuffer(4));

/** The near end of `lane-thread.ts`. While it has nothing to do, it doesn't keep the process alive. */
export class Lane {
  /** How much work it has been given and not yet done. */
  load = 0;
  stopped?: Error;
  private readonly signals: Signals = { busy: signal(), leaving: signal() };
  private readonly worker = new Worker(SCRIPT, { workerData: this.signals });
  private readonly waiting: ((answer: Answer) => void)[] = [];

  constructor() {
    this.worker.on('message', (answer: Answer) => this.waiting.shift()?.(answer));
    this.worker.on('error', (error) => (this.stopped = error));
    this.worker.on('exit', () => {
      const error = (this.stopped ??= new Error('A tagging thread has stopped'));
      for (const settle of this.waiting.splice(0)) settle({ error });
    });
  }

  /** For a process that is exiting: ending a thread inside ONNX Runtime would abort it. */
  halt(): void {
    Atomics.store(this.signals.leaving, 0, 1);
    Atomics.wait(this.signals.busy, 0, 1, LONGEST_BATCH_MS);
  }

  async ask(request: Request, work = 0): Promise<Weights> {
    if (this.stopped) throw this.stopped;
    this.worker.ref();
    this.worker.postMessage(request);
    this.load += work;
    const answer = await new Promise<Answer>((resolve) => this.waiting.push(resolve));
    this.load -= work;
    if (this.waiting.length === 0) this.worker.unref();
    if ('error' in answer) throw answer.error;
    return answer.results;
  }
}

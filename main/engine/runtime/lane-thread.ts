// A worker thread that runs graphs on one core, and answers requests in the order in which they came.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import type { Arrays, Weights } from './arrays.ts';
import type { Program } from './compile.ts';
import { openSmallSession } from './session.ts';
import type { Trace } from './tracer.ts';

export type Request = { program: number } & ({ open: Trace } | { run: Arrays } | { release: true });
export type Answer = { results: Weights } | { error: unknown };
/** Each is one shared number, 0 or 1. */
export type Signals = Record<'busy' | 'leaving', Int32Array>;

const { busy, leaving } = workerData as Signals;
const port = parentPort as MessagePort;
const programs = new Map<number, Promise<Program>>();

async function carryOut(request: Request): Promise<Weights> {
  if ('open' in request) programs.set(request.program, openSmallSession(request.open));
  const opening = programs.get(request.program) as Promise<Program>;
  if ('release' in request) programs.delete(request.program);
  const program = await opening;
  if ('release' in request) await program.release();
  return 'run' in request ? program.run(request.run) : {};
}

async function answer(request: Request): Promise<void> {
  Atomics.store(busy, 0, 1);
  try {
    if (Atomics.load(leaving, 0)) return;
    const results = await carryOut(request);
    const buffers = Object.values(results).map(({ data }) => data.buffer as ArrayBuffer);
    port.postMessage({ results } satisfies Answer, buffers);
  } catch (error) {
    port.postMessage({ error } satisfies Answer);
  } finally {
    Atomics.store(busy, 0, 0);
    Atomics.notify(busy, 0);
  }
}

let last = Promise.resolve();
port.on('message', (request: Request) => (last = last.then(() => answer(request))));

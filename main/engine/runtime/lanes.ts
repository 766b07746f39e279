// Runs a forward-only graph on the CPU. A compact network's operators are too brief to share among threads, so each
// thread takes whole batches, and the caller's is left free to prepare and decode them.
import { type Arrays, sizeOf } from './arrays.ts';
import type { Program } from './compile.ts';
import { Lane } from './lane.ts';
import { defaultThreads, openSession, openSmallSession } from './session.ts';
import type { Trace } from './tracer.ts';

/** A larger graph's operators are worth sharing, and a copy for each thread would take much memory. */
const LARGEST_BYTES = 40 * 2 ** 20;
/** So many characters are done on the caller's thread first, in about the time that another takes to start. */
const HEAD_START = 3000;

/** All programs share them, and they last as long as the caller's thread. */
const lanes: Lane[] = [];
let programs = 0;

process.on('exit', () => lanes.forEach((lane) => lane.halt()));

export async function openInLanes(traced: Trace, threads = defaultThreads()): Promise<Program> {
  if (traced.model.length > LARGEST_BYTES) return openSession(traced, 'cpu', threads);
  const here = await openSmallSession(traced);
  if (threads === 1) return here;
  const program = programs++;
  const opened = new Set<Lane>();
  let given = 0;
  return {
    run(inputs) {
      const work = charactersIn(inputs);
      if ((given += work) <= HEAD_START) return here.run(inputs);
      const lane = idlest(threads);
      // If the graph fails to open there, so does the run, which reports it.
      if (!opened.has(lane)) lane.ask({ program, open: traced }).catch(() => undefined);
      opened.add(lane);
      return lane.ask({ program, run: inputs }, work);
    },
    async release() {
      await Promise.allSettled(Array.from(opened, (lane) => lane.ask({ program, release: true })));
      await here.release();
    },
  };
}

const charactersIn = (inputs: Arrays): number => sizeOf(Object.values(inputs)[0].shape.slice(0, 2));

/** Another starts only when all before it are busy. */
function idlest(threads: number): Lane {
  for (let i = 0; i < threads; i++) {
    if (!lanes[i] || lanes[i].stopped) lanes[i] = new Lane();
    if (lanes[i].load === 0) return lanes[i];
  }
  return lanes.slice(0, threads).reduce((best, lane) => (lane.load < best.load ? lane : best));
}

// What a self-check concludes from a GPU's and the CPU's runs of one trial.
import { z } from 'zod';
import type { Weights } from '../runtime/arrays.ts';

export const verdictSchema = z.union([
  /** `speed` is as a multiple of the CPU's. */
  z.object({ is: z.literal('faster'), speed: z.number() }),
  z.object({ is: z.literal('failed'), cause: z.string() }),
  /** A check is `unfinished` until it ends, and so stays if its process crashes or hangs. */
  z.object({ is: z.enum(['wrong', 'slower', 'software', 'unfinished']) }),
]);

export type Verdict = z.infer<typeof verdictSchema>;

export interface Measurement {
  results: Weights;
  seconds: number;
  /** Spent by all of the process's threads. */
  cpuSeconds: number;
}

/** NVIDIA's cards multiply float32 with 10 bits of mantissa. The floor is for gradients that are 0 but for rounding. */
const TOLERANCE = { relative: 0.02, floor: 1e-6 };
/** A smaller gain may be the clock's noise, and is not worth results that differ from the CPU's. */
const LEAST_SPEED = 1.25;

function agrees(results: Weights, expected: Weights): boolean {
  return Object.entries(expected).every(([name, { data }]) => {
    let [error, size] = [0, 0];
    data.forEach((value, i) => {
      error += (results[name].data[i] - value) ** 2;
      size += value ** 2;
    });
    return Math.sqrt(error) <= TOLERANCE.relative * Math.sqrt(size) + TOLERANCE.floor;
  });
}

/** `expected` is the CPU's results in float32, and `cpu` its run as it would really work. */
export function judge(gpu: Measurement, cpu: Measurement, expected: Weights): Verdict {
  if (!agrees(gpu.results, expected)) return { is: 'wrong' };
  const speed = cpu.seconds / gpu.seconds;
  if (speed < LEAST_SPEED) return { is: 'slower' };
  // The binding doesn't name its adapter, but one that is software does all of its arithmetic on the CPU.
  return gpu.cpuSeconds < cpu.cpuSeconds ? { is: 'faster', speed } : { is: 'software' };
}

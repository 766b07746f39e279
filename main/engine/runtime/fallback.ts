// What happens when a GPU fails, at the start of its work or in the middle.
import { deviceProblems } from '../errors/devices.ts';
import type { Weights } from './arrays.ts';
import type { Program } from './compile.ts';
import type { DeviceOptions, Gpu } from './devices.ts';

/** ONNX Runtime's messages open with a place in its source and an assertion, and end with what happened. */
export function causeOf(error: unknown): string {
  const [line] = (error as Error).message.trim().split('\n');
  return line.replace(/^.* was false\. (?=.)/, '');
}

/** Returns if the CPU is to take over. A GPU that the user named is not replaced, so its failure is an error. */
export function giveUp(gpu: Gpu, error: unknown, { device }: DeviceOptions): void {
  if (typeof device !== 'object') throw deviceProblems.deviceFailed(gpu, causeOf(error));
  device.giveUp(gpu, causeOf(error));
}

/** A failing driver may return nonsense and no error. */
export function checked(results: Weights): Weights {
  let sum = 0;
  for (const { data } of Object.values(results)) for (let i = 0; i < data.length; i++) sum += data[i];
  if (!Number.isFinite(sum)) throw new Error('it returned values that are not numbers');
  return results;
}

/** A program that runs on `gpu` until that fails, and then on the CPU. Runs may overlap: each that failed is redone. */
export function withFallBack(
  gpu: Gpu,
  open: { onGpu(): Promise<Program>; onCpu(): Promise<Program> },
  options: DeviceOptions,
): Program {
  let onGpu: Promise<Program> | undefined;
  let onCpu: Promise<Program> | undefined;
  return {
    async run(inputs) {
      if (!onCpu) {
        try {
          return checked(await (await (onGpu ??= open.onGpu())).run(inputs));
        } catch (error) {
          if (!onCpu) giveUp(gpu, error, options);
          onCpu ??= open.onCpu();
        }
      }
      return (await onCpu).run(inputs);
    },
    async release() {
      // A program that failed may fail again at this.
      await Promise.allSettled([onGpu, onCpu].map(async (program) => (await program)?.release()));
    },
  };
}

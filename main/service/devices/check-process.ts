// One self-check, in a process of its own, which a bad driver can take down at no cost to anyone.
import type { Gpu, Work } from '../../engine/runtime/devices.ts';
import { causeOf } from '../../engine/runtime/fallback.ts';
import { preferCudaRuntime } from '../../engine/runtime/libraries.ts';
import { probe } from '../../engine/runtime/probe.ts';
import { writeVerdict } from './records.ts';

export interface CheckRequest {
  gpu: Gpu;
  work: Work;
  libraries: string;
  /** Where the verdict goes. */
  path: string;
}

const { gpu, work, libraries, path }: CheckRequest = JSON.parse(process.argv[2]);
try {
  preferCudaRuntime(libraries);
  await probe(gpu, libraries);
  const { selfCheck } = await import('../../engine/self-check/self-check.ts');
  writeVerdict(path, await selfCheck(gpu, work, libraries));
} catch (error) {
  writeVerdict(path, { is: 'failed', cause: causeOf(error) });
}
process.exit(0); // Electron's utility processes never end of themselves.

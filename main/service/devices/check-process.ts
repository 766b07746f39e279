// One self-check, in a process of its own, which a bad driver can take down at no cost to anyone.
import type { Gpu, Work } from '../../engine/devices/devices.ts';
import { causeOf } from '../../engine/devices/fallback.ts';
import { preferCudaRuntime } from '../../engine/devices/libraries.ts';
import { probe } from '../../engine/devices/probe.ts';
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
  const { selfCheck } = await import('../../engine/devices/self-check.ts');
  writeVerdict(path, await selfCheck(gpu, work, libraries));
} catch (error) {
  writeVerdict(path, { is: 'failed', cause: causeOf(error) });
}
process.exit(0); // Electron's utility processes never end of themselves.

// Which GPU devices this machine has, found without loading any of them.
import { existsSync } from 'node:fs';
import { type Gpu, GPUS } from './devices.ts';
import { findTensorFlow, holdsCuda } from './libraries.ts';

const { platform, arch } = process;

/** Those whose libraries are here. They may still find no hardware. */
export function installedGpus(libraries: string): Gpu[] {
  const installed: Record<Gpu, boolean> = {
    cuda: holdsCuda(libraries),
    tensorflow: findTensorFlow(libraries) !== undefined,
    webgpu: platform !== 'linux' || arch === 'x64',
    directml: platform === 'win32',
    coreml: platform === 'darwin',
  };
  return GPUS.filter((gpu) => installed[gpu]);
}

/** Those worth a self-check. Linux shows at once that it has no graphics hardware, as most servers don't. */
export function candidateGpus(libraries: string): Gpu[] {
  const mayHaveHardware = platform !== 'linux' || ['/dev/dri', '/dev/nvidiactl', '/dev/dxg'].some(existsSync);
  return mayHaveHardware && !process.env.JIANJIN_SKIP_GPU_CHECKS ? installedGpus(libraries) : [];
}

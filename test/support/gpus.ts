// The GPU devices that tests can reach here. Without hardware, WebGPU runs on the software adapter in Chromium.
import { existsSync } from 'node:fs';
import { PACKAGES } from '../../main/engine/runtime/libraries.ts';
import { candidateGpus, installedGpus } from '../../main/engine/runtime/presence.ts';
import { probe } from '../../main/engine/runtime/probe.ts';

const SWIFTSHADER = '/usr/lib/chromium/vk_swiftshader_icd.json';

// Unlike other tests, those that import this are about the machine's GPUs.
delete process.env.JIANJIN_SKIP_GPU_CHECKS;

/** A folder that `jianjin devices setup` made. */
export const libraries = process.env.JIANJIN_TEST_LIBRARIES ?? '';

/** Whether WebGPU is in software. Child processes inherit that. */
export const inSoftware = candidateGpus(libraries).length === 0 && existsSync(SWIFTSHADER);
if (inSoftware) process.env.VK_ICD_FILENAMES = SWIFTSHADER;

export const gpus = [];
for (const gpu of installedGpus(libraries)) {
  try {
    await probe(gpu, libraries);
    gpus.push(gpu);
  } catch (error) {
    const advice = "On Debian, install chromium and libvulkan1 for WebGPU's software adapter.";
    if (process.env.CI || gpu in PACKAGES)
      throw new Error(`${gpu} may not be skipped here. ${advice}`, { cause: error });
    process.stderr.write(`\nTESTS ON ${gpu} SKIPPED: ${error.message}\n${advice}\n\n`);
  }
}

// Where a model can run, and how a piece of work is given its place.
import type { Arrays } from '../runtime/arrays.ts';

/** `tensorflow` is @tensorflow/tfjs-node-gpu. The others are ONNX Runtime's providers. */
export const GPUS = ['cuda', 'tensorflow', 'webgpu', 'directml', 'coreml'] as const;
export const DEVICES = ['cpu', ...GPUS] as const;

export type Gpu = (typeof GPUS)[number];
export type Device = (typeof DEVICES)[number];

/** A GPU may be the faster at training and the slower at tagging, or faster only with a large model. */
export interface Work {
  kind: 'tagging' | 'training';
  size: 'compact' | 'large';
}

/** Chooses for the user: `auto`. */
export interface Chooser {
  choose(work: Work): Promise<Device>;
  /** Hears that the GPU it chose has failed, and that the CPU is taking over. */
  giveUp(gpu: Gpu, cause: string): void;
}

export interface DeviceOptions {
  /** By default, the CPU. */
  device?: Device | Chooser;
  /** The folder that holds tfjs-node-gpu or the CUDA provider. */
  libraries?: string;
}

/** Between the compact network's few million weights and BERT-base's hundred. */
const LARGE = 30e6;

export function workOn(kind: Work['kind'], weights: Arrays): Work {
  const count = Object.values(weights).reduce((sum, { data }) => sum + data.length, 0);
  return { kind, size: count < LARGE ? 'compact' : 'large' };
}

export async function deviceFor(work: Work, { device = 'cpu' }: DeviceOptions): Promise<Device> {
  return typeof device === 'string' ? device : device.choose(work);
}

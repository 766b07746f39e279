// Where a model can run, and how a piece of work is given its place.
import type { Arrays } from './arrays.ts';

/** `tensorflow` is @tensorflow/tfjs-node-gpu. The others are ONNX Runtime's providers. */
export const GPUS = ['cuda', 'tensorflow', 'webgpu', 'directml', 'coreml'] as const;
export const DEVICE_CHOICES = ['auto', 'cpu', ...GPUS] as const;

export type Gpu = (typeof GPUS)[number];
export type Device = 'cpu' | Gpu;

export const DEVICE_NAMES: Record<Device, string> = {
  cpu: 'CPU',
  cuda: 'CUDA',
  tensorflow: 'TensorFlow',
  webgpu: 'WebGPU',
  directml: 'DirectML',
  coreml: 'Core ML',
};

/** A GPU may be the faster at training and the slower at tagging, or faster only with a large model. */
export interface Work {
  kind: 'tagging' | 'training';
  size: 'compact' | 'large';
}

export const WORKS: Work[] = [
  { kind: 'tagging', size: 'compact' },
  { kind: 'training', size: 'compact' },
  { kind: 'tagging', size: 'large' },
  { kind: 'training', size: 'large' },
];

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
  /** About how much text is to be tagged, if that is known. */
  characters?: number;
}

/** Between the compact network's few million weights and BERT-base's hundred. */
const LARGE = 30e6;
/** The CPU tags this many characters in a few seconds, which a GPU would spend on starting. */
const TRIVIAL = { compact: 300_000, large: 10_000 };

export function workOn(kind: Work['kind'], weights: Arrays): Work {
  const count = Object.values(weights).reduce((sum, { data }) => sum + data.length, 0);
  return { kind, size: count < LARGE ? 'compact' : 'large' };
}

export async function deviceFor(work: Work, { device = 'cpu', characters = Infinity }: DeviceOptions): Promise<Device> {
  if (typeof device === 'string') return device;
  return work.kind === 'tagging' && characters < TRIVIAL[work.size] ? 'cpu' : device.choose(work);
}

// Opens a traced model in ONNX Runtime, on one of its providers.
import { availableParallelism } from 'node:os';
import type { InferenceSession } from 'onnxruntime-node';
import { mapValues } from './arrays.ts';
import type { Program } from './compile.ts';
import type { Device } from './devices.ts';
import { loadOnnxRuntime } from './onnxruntime.ts';
import type { Trace } from './tracer.ts';

export type Provider = Exclude<Device, 'tensorflow'>;

/** The compact network's matrices are too small to gain from more. */
const MOST_DEFAULT_THREADS = 8;
/** Core ML's older format computes in half precision. */
const CORE_ML_PROGRAM = 0x10;

const PROVIDERS: Record<Provider, InferenceSession.ExecutionProviderConfig> = {
  cpu: 'cpu',
  cuda: 'cuda',
  webgpu: 'webgpu',
  directml: 'dml',
  coreml: { name: 'coreml', coreMlFlags: CORE_ML_PROGRAM },
};

export const defaultThreads = (): number => Math.min(availableParallelism(), MOST_DEFAULT_THREADS);

export function sessionOptions(provider: Provider, threads = defaultThreads()): InferenceSession.SessionOptions {
  return {
    executionProviders: [PROVIDERS[provider]],
    intraOpNumThreads: threads,
    // Both gather memory into single blocks, and one block near 2 GiB kills an Electron process.
    enableCpuMemArena: false,
    enableMemPattern: false,
    logSeverityLevel: 3,
    // A spinning thread takes a core from the interface, and from the JavaScript between runs.
    extra: { session: { intra_op: { allow_spinning: '0' } } },
  };
}

export function openSession(traced: Trace, provider: Provider, threads?: number): Promise<Program> {
  return open(traced, sessionOptions(provider, threads));
}

/** For a small graph and small batches, on one core. They need little memory, and keeping it saves a tenth of the time. */
export function openSmallSession(traced: Trace): Promise<Program> {
  return open(traced, { ...sessionOptions('cpu', 1), enableCpuMemArena: true });
}

async function open(traced: Trace, options: InferenceSession.SessionOptions): Promise<Program> {
  const ort = await loadOnnxRuntime();
  const { inputs: inputNames, outputs: outputNames } = traced;
  const session = await ort.InferenceSession.create(traced.model, options);
  return {
    async run(inputs) {
      const feeds = inputNames.map((name) => [name, new ort.Tensor(inputs[name].data, inputs[name].shape)]);
      const results = await session.run(Object.fromEntries(feeds));
      return mapValues(outputNames, (name) => ({
        shape: [...results[name].dims],
        data: results[name].data as Float32Array,
      }));
    },
    release: () => session.release(),
  };
}

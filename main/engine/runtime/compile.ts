import type { Arrays, Weights } from './arrays.ts';
import { type Device, deviceFor, type DeviceOptions, workOn } from './devices.ts';
import { withFallBack } from './fallback.ts';
import type { CachedGraph } from './graph-cache.ts';
import { openInLanes } from './lanes.ts';
import { openSession } from './session.ts';
import { openEagerly } from './tensorflow.ts';
import { type Tensors, trace, type TraceOptions } from './tracer.ts';
import { openResidentSession, WIDEST_SPLIT } from './webgpu.ts';

export interface RuntimeOptions extends DeviceOptions {
  threads?: number;
  /** On the CPU, where the default is `int8`. A GPU always computes in float32. */
  precision?: TraceOptions['precision'];
  /** For tagging on the CPU. */
  cache?: CachedGraph;
}

/** A TensorFlow.js function, compiled. */
export interface Program {
  /** May block its thread while it computes. Inputs are read afresh, so weights may change between runs. */
  run(inputs: Arrays): Promise<Weights>;
  release(): Promise<void>;
}

/** An output that has an input's name is state: it is not returned, but stays on the device as that input. */
export interface ResidentProgram extends Program {
  /** Brings the state back. The next run must be given all of it, as the first was. */
  takeState(): Promise<Weights>;
}

/** The devices that can keep state. */
export type Resident = Extract<Device, 'webgpu' | 'tensorflow'>;

type Run = (inputs: Tensors) => Tensors;
type Options = RuntimeOptions & Partial<TraceOptions>;

export const isResident = (device: Device): device is Resident => device === 'webgpu' || device === 'tensorflow';

export async function compile(run: Run, examples: Arrays, options: Options = {}): Promise<Program> {
  const work = workOn(options.forwardOnly ? 'tagging' : 'training', { ...options.constants, ...examples });
  const device = await deviceFor(work, options);
  if (device === 'cpu') return compileOn(device, run, examples, options);
  // The CPU takes over in float32 too, so that the results go on as they began.
  const on = (where: Device) => () => compileOn(where, run, examples, { ...options, precision: 'float32' });
  return withFallBack(device, { onGpu: on(device), onCpu: on('cpu') }, options);
}

async function compileOn(device: Device, run: Run, examples: Arrays, options: Options): Promise<Program> {
  const { threads, libraries, cache, precision = 'int8', constants = {}, forwardOnly = false } = options;
  if (device === 'tensorflow') return openEagerly(run, constants, libraries);
  const traced = cache?.trace ?? (await trace(run, examples, { constants, precision, forwardOnly }));
  if (cache && !cache.trace) cache.write(traced);
  return device === 'cpu' && forwardOnly ? openInLanes(traced, threads) : openSession(traced, device, threads);
}

export async function compileResident(
  device: Resident,
  run: Run,
  examples: Arrays,
  { threads, libraries, constants = {} }: Options,
): Promise<ResidentProgram> {
  if (device === 'tensorflow') return openEagerly(run, constants, libraries);
  const traced = await trace(run, examples, {
    constants,
    precision: 'float32',
    forwardOnly: false,
    widestSplit: WIDEST_SPLIT,
  });
  return openResidentSession(traced, threads);
}

// From what the user asked for, and the workspace's settings, to the options that a model runs with.
import type { DeviceChoice, Placement } from '../../contract/devices.ts';
import { deviceProblems } from '../../engine/errors/devices.ts';
import type { RuntimeOptions } from '../../engine/runtime/compile.ts';
import { type Chooser, type Gpu, type Work, WORKS } from '../../engine/runtime/devices.ts';
import { causeOf } from '../../engine/runtime/fallback.ts';
import { PACKAGES, preferCudaRuntime } from '../../engine/runtime/libraries.ts';
import { installedGpus } from '../../engine/runtime/presence.ts';
import { nameOfWork } from '../../engine/self-check/notices.ts';
import type { Workspace } from '../../store/workspace.ts';
import type { AutoDevice } from './auto.ts';
import { changeDeviceSettings, librariesOf, readDeviceSettings } from './records.ts';

export interface RuntimeRequest extends Pick<RuntimeOptions, 'threads' | 'precision'> {
  /** By default, the workspace's setting. */
  device?: DeviceChoice;
}

/** With a device, which takes the place of the request's. */
export type Runtime = RuntimeOptions & Required<Pick<RuntimeOptions, 'device'>>;

export function choiceOf(workspace: Workspace, { device, precision }: RuntimeRequest): DeviceChoice {
  const choice = device ?? readDeviceSettings(workspace).device ?? 'auto';
  return choice === 'auto' && precision === 'int8' ? 'cpu' : choice;
}

/** A GPU that is named is tried at once, so that its absence is reported before any work begins. */
export async function runtimeFor(workspace: Workspace, request: RuntimeRequest, auto: Chooser): Promise<Runtime> {
  const { threads, precision } = request;
  const choice = choiceOf(workspace, request);
  const libraries = librariesOf(workspace);
  preferCudaRuntime(libraries);
  if (choice !== 'auto' && choice !== 'cpu') {
    if (precision === 'int8') throw deviceProblems.int8NeedsCpu(choice);
    await requireGpu(choice, libraries);
  }
  return { threads, precision, libraries, device: choice === 'auto' ? auto : choice };
}

export function saveChoice(workspace: Workspace, device: DeviceChoice): void {
  if (device !== 'auto' && device !== 'cpu') requireInstalled(device, librariesOf(workspace));
  changeDeviceSettings(workspace, { device });
}

function requireInstalled(gpu: Gpu, libraries: string): void {
  if (installedGpus(libraries).includes(gpu)) return;
  throw gpu in PACKAGES ? deviceProblems.deviceNotSetUp(gpu) : deviceProblems.deviceNotForSystem(gpu);
}

async function requireGpu(gpu: Gpu, libraries: string): Promise<void> {
  requireInstalled(gpu, libraries);
  const { probe } = await import('../../engine/runtime/probe.ts');
  await probe(gpu, libraries).catch((error: unknown) => {
    throw deviceProblems.deviceFailed(gpu, causeOf(error));
  });
}

export function placementsOf(choice: DeviceChoice, auto: AutoDevice): Placement[] {
  const placementFor = (work: Work): Placement =>
    choice === 'auto' ? auto.placementOf(work) : { work: nameOfWork(work), device: choice, reasons: [] };
  return WORKS.map(placementFor);
}

/** Checks every kind of work afresh, as after a new driver. */
export async function checkAgain(auto: AutoDevice): Promise<void> {
  auto.forget();
  for (const work of WORKS) await auto.choose(work);
}

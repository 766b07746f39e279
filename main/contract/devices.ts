import type { Device } from '../engine/runtime/devices.ts';
import type { Wording } from './problem.ts';

export { DEVICE_NAMES } from '../engine/runtime/devices.ts';

export type DeviceChoice = Device | 'auto';

/** Where a kind of work runs, as far as is known, and why. */
export interface Placement {
  work: Wording;
  device: Device;
  reasons: Wording[];
}

export interface DeviceSummary {
  choice: DeviceChoice;
  /** What this machine has libraries for. */
  choices: DeviceChoice[];
  placements: Placement[];
  /** Missing where a page may not choose the folder. `name` is that of the one chosen. */
  libraries?: { name?: string };
  /** The latest news of a self-check or a fall-back. */
  notice?: Wording;
}

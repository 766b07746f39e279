// The app's one record of where models run. It lives on the service's thread, and the job thread asks it.
import { basename } from 'node:path';
import type { DeviceChoice, DeviceSummary } from '../../contract/devices.ts';
import { deviceProblems } from '../../engine/errors/devices.ts';
import type { Wording } from '../../engine/errors/problem.ts';
import { preferCudaRuntime } from '../../engine/runtime/libraries.ts';
import { installedGpus } from '../../engine/runtime/presence.ts';
import type { Workspace } from '../../store/workspace.ts';
import type { DeviceHost } from '../host.ts';
import { AutoDevice } from './auto.ts';
import { librariesOf, readDeviceSettings } from './records.ts';
import { choiceOf, placementsOf, type RuntimeRequest, saveChoice } from './runtime.ts';
import { useLibraries } from './setup.ts';

export class AppDevices {
  readonly auto: AutoDevice;
  /** What the host was started with, until a page chooses. */
  request: RuntimeRequest;
  notice?: Wording;
  readonly #workspace: Workspace;
  readonly #host: DeviceHost;

  constructor(workspace: Workspace, request: RuntimeRequest, host: DeviceHost, changed: () => void) {
    this.#workspace = workspace;
    this.request = request;
    this.#host = host;
    const tell = (notice: Wording): void => {
      this.notice = notice;
      changed();
    };
    this.auto = new AutoDevice(workspace, tell, host.runInSubprocess);
    preferCudaRuntime(librariesOf(workspace));
  }

  summary(): DeviceSummary {
    const choice = choiceOf(this.#workspace, this.request);
    const { libraries } = readDeviceSettings(this.#workspace);
    return {
      choice,
      choices: [...new Set<DeviceChoice>(['auto', 'cpu', ...installedGpus(librariesOf(this.#workspace)), choice])],
      placements: placementsOf(choice, this.auto),
      libraries: this.#host.hasLocalPages ? { name: libraries && basename(libraries) } : undefined,
      notice: this.notice,
    };
  }

  choose(device: DeviceChoice): void {
    saveChoice(this.#workspace, device);
    this.request = { ...this.request, device: undefined };
  }

  /** Libraries are programs, so a folder that a browser uploaded is never taken for them. */
  useLibraries(folder?: string): void {
    if (!this.#host.hasLocalPages) throw deviceProblems.librariesNotFromBrowser();
    useLibraries(this.#workspace, folder);
  }
}

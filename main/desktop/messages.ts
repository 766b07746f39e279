// What the main process and the engine's process call in each other.
import type { Wording } from '../engine/errors/problem.ts';
import type { RunInSubprocess } from '../service/devices/subprocess.ts';
import type { Activity, Handles } from '../service/host.ts';
import type { SystemProxy } from '../service/models/encoders/proxy.ts';

/** The main process keeps the handles, so that they outlive the engine. */
export interface MainCalls extends Handles {
  runInSubprocess: RunInSubprocess;
  systemProxy: SystemProxy;
  failedToOpen(wording: Wording): void;
  showActivity(activity?: Activity): void;
}

export interface EngineCalls {
  close(): Promise<void>;
}

// What a host (Electron, or jianjin serve) and the service need of each other.
import type { Channel, DestinationHandle, HandleKind } from '../contract/host.ts';
import type { RuntimeRequest } from './devices/runtime.ts';
import type { RunInSubprocess } from './devices/subprocess.ts';
import type { SystemProxy } from './models/encoders/proxy.ts';

/** The running job, as the taskbar shows it. */
export interface Activity {
  /** From 0 to 1. */
  fraction: number;
}

/** Turns a page's handles into real paths, which stay valid after a restart. An unknown handle is a `Problem`. */
export interface Handles {
  sourcePath(handle: string): Promise<string>;
  /** A file there may be replaced, since the user was asked. A folder exists, and may hold other files. */
  destinationPath(handle: string): Promise<string>;
  /** A new handle to a path that `destinationPath` once gave, so that a later page can deliver what was written. */
  recallDestination(path: string, kind: HandleKind): Promise<DestinationHandle>;
}

export interface DeviceHost {
  /** How a self-check gets its process. By default, as a child of this one. */
  runInSubprocess?: RunInSubprocess;
  /** Whether what a page chooses is the machine's own folder, and not an upload. */
  hasLocalPages?: boolean;
}

export interface ServiceOptions extends RuntimeRequest, DeviceHost {
  /** The workspace's folder. */
  workspace: string;
  handles: Handles;
  systemProxy?: SystemProxy;
  /** Called whenever a job starts or advances, and with nothing when none is running any more. */
  onActivity?: (activity?: Activity) => void;
}

export interface Service {
  /** Answers one page until the returned function is called. Several pages may be attached at once. */
  attach(channel: Channel): () => void;
  /** Stops the running job so that it can be resumed, ends the worker thread and closes the workspace. */
  close(): Promise<void>;
}

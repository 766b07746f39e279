// What a host (Electron, or jianjin serve) and the service need of each other.
import type { Channel, Destination, PlaceKind } from '../contract/host.ts';
import type { RunApart } from './devices/apart.ts';
import type { RuntimeRequest } from './devices/runtime.ts';

/** The running job, as the taskbar shows it. */
export interface Activity {
  /** From 0 to 1. */
  fraction: number;
}

/** Turns a page's handles into real paths, which stay valid after a restart. An unknown handle is a `Problem`. */
export interface Places {
  sourcePath(handle: string): Promise<string>;
  /** A file there may be replaced, since the user was asked. A folder exists, and may hold other files. */
  destinationPath(handle: string): Promise<string>;
  /** A new handle to a path that `destinationPath` once gave, so that a later page can deliver what was written. */
  recallDestination(path: string, kind: PlaceKind): Promise<Destination>;
}

export interface DeviceHost {
  /** How a self-check gets its process. By default, as a child of this one. */
  runApart?: RunApart;
  /** Whether what a page chooses is the machine's own folder, and not an upload. */
  hasLocalPages?: boolean;
}

export interface ServiceOptions extends RuntimeRequest, DeviceHost {
  /** The workspace's folder. */
  workspace: string;
  places: Places;
  /** Called whenever a job starts or advances, and with nothing when none is running any more. */
  onActivity?: (activity?: Activity) => void;
}

export interface Service {
  /** Answers one page until the returned function is called. Several pages may be attached at once. */
  attach(channel: Channel): () => void;
  /** Stops the running job so that it can be resumed, ends the worker thread and closes the workspace. */
  close(): Promise<void>;
}

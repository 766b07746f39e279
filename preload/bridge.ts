// The types that Electron's main process, the preload and the page agree on.
import type {
  DestinationHandle,
  DestinationRequest,
  Language,
  MenuCommand,
  SourceHandle,
  SourceRequest,
} from '../main/contract/host.ts';
import type { Failure } from '../main/contract/problem.ts';

/** What the preload may ask of the main process. Each name is an IPC channel. */
export interface Requests {
  connect(): void;
  addDropped(path: string): Promise<SourceHandle>;
  chooseSources(request: SourceRequest): Promise<SourceHandle[]>;
  chooseDestination(request: DestinationRequest): Promise<DestinationHandle | undefined>;
  reveal(handle: string): Promise<void>;
  save(name: string, content: Uint8Array): Promise<void>;
  setLanguage(language: Language): void;
}

/** An error loses its fields on the way to the page, so it travels as a value. */
export type BridgeOutcome<T> = { value: T } | { failure: Failure };

export type Asker<Name extends keyof Requests> = (
  ...details: Parameters<Requests[Name]>
) => Promise<BridgeOutcome<Awaited<ReturnType<Requests[Name]>>>>;

/** `window.jianjin`. The page passes a dropped File where the preload passes its path. */
export type Bridge = { [Name in Exclude<keyof Requests, 'addDropped'>]: Asker<Name> } & {
  addDropped(file: File): Promise<BridgeOutcome<SourceHandle>>;
};

/** What the main process tells the page. It arrives as a window message, since a port can't cross the bridge. */
export type Notice = { notice: 'connected' } | { notice: 'stopped' } | { notice: 'menu'; command: MenuCommand };

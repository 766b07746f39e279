// The types that Electron's main process, the preload and the page agree on.
import type {
  Destination,
  DestinationRequest,
  Language,
  MenuCommand,
  Source,
  SourceRequest,
} from '../main/contract/host.ts';
import type { Failure } from '../main/contract/problem.ts';

/** What the preload may ask of the main process. Each name is an IPC channel. */
export interface Requests {
  connect(): void;
  addDropped(path: string): Promise<Source>;
  chooseSources(request: SourceRequest): Promise<Source[]>;
  chooseDestination(request: DestinationRequest): Promise<Destination | undefined>;
  reveal(handle: string): Promise<void>;
  save(name: string, content: Uint8Array): Promise<void>;
  setLanguage(language: Language): void;
}

/** An error loses its fields on the way to the page, so it travels as a value. */
export type Outcome<T> = { value: T } | { failure: Failure };

export type Asker<Name extends keyof Requests> = (
  ...details: Parameters<Requests[Name]>
) => Promise<Outcome<Awaited<ReturnType<Requests[Name]>>>>;

/** `window.jianjin`. The page passes a dropped File where the preload passes its path. */
export type Bridge = { [Name in Exclude<keyof Requests, 'addDropped'>]: Asker<Name> } & {
  addDropped(file: File): Promise<Outcome<Source>>;
};

/** What the main process tells the page. It arrives as a window message, since a port can't cross the bridge. */
export type Notice = { notice: 'connected' } | { notice: 'stopped' } | { notice: 'menu'; command: MenuCommand };

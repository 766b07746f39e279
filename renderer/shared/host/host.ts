// All that a page needs from outside itself, whether it runs in Electron or in a browser.
import type {
  Channel,
  DestinationHandle,
  DestinationRequest,
  Language,
  MenuCommand,
  SourceHandle,
  SourceRequest,
} from '../../../main/contract/host.ts';
import type { Failure, Wording } from '../../../main/contract/problem.ts';

export type Connection =
  /** Each connection has a new channel. `restarted` says that an earlier one was lost. */
  | { state: 'connected'; channel: Channel; restarted: boolean }
  /** The engine died or can't be reached. Calls in flight will get no answer. The host is trying again. */
  | { state: 'stopped' };

/** A method that fails for a reason that the user can act on rejects with an error that has a `wording`. */
export interface Host {
  /** What `deliver` does: start a download, or show the result in the system's file manager. */
  readonly delivery: 'download' | 'reveal';

  /** Connects to the service, and reports every change from then on. Call it once. */
  connect(listener: (connection: Connection) => void): void;

  /** What was dropped. Call it within the drop event, before any `await`, after which the browser empties `data`. */
  receiveDrop(data: DataTransfer): Promise<SourceHandle[]>;
  /** Empty if the user cancels. */
  chooseSources(request: SourceRequest): Promise<SourceHandle[]>;

  /** Undefined if the user cancels. */
  chooseDestination(request: DestinationRequest): Promise<DestinationHandle | undefined>;
  /** Hands over what the service has written there. Several files are downloaded as one zip. */
  deliver(destination: DestinationHandle): Promise<void>;
  /** Saves something small that the page made itself, such as a chart. */
  save(name: string, content: Blob): Promise<void>;

  onMenuCommand(listener: (command: MenuCommand) => void): void;
  /** Sets the language of native menus and dialogs. */
  setLanguage(language: Language): void;
}

/** A failure in the host that the user can act on. */
export class HostError extends Error {
  readonly code: string;
  readonly wording: Wording;

  constructor({ code, wording }: Failure) {
    super(wording.en);
    this.code = code;
    this.wording = wording;
  }
}

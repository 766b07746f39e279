import type { CallAnswer, CallName, Calls, Checked } from '../../contract/calls/index.ts';
import type { OnProgress } from '../../engine/progress.ts';
import type { Workspace } from '../../store/workspace.ts';
import type { Arrivals } from '../books/arrivals.ts';
import type { Folders } from '../books/folders.ts';
import type { Reader } from '../books/reader.ts';
import type { AppDevices } from '../devices/in-app.ts';
import type { Handles } from '../host.ts';
import type { JobQueue } from '../jobs/queue.ts';
import type { Taggers } from '../models/taggers.ts';
import type { Keeper } from '../workspace/keeper.ts';

/** What a handler has to work with, by the thread that its call is declared for. */
export interface Contexts {
  service: {
    workspace: Workspace;
    handles: Handles;
    queue: JobQueue;
    devices: AppDevices;
    keeper: Keeper;
    ticket?: number;
  };
  counting: { workspace: Workspace; handles: Omit<Handles, 'recallDestination'>; queue: Pick<JobQueue, 'add'> };
  reading: Contexts['counting'] & { taggers: Taggers; reader: Reader };
  /** `onProgress` tells the page, and throws once the call is abandoned. */
  parsing: Contexts['counting'] & { folders: Folders; arrivals: Arrivals; onProgress: OnProgress };
}

export type Handlers<Declared extends Partial<Calls>> = {
  [Name in keyof Declared & CallName]: (
    request: Checked<Name>,
    context: Contexts[Calls[Name]['thread']],
  ) => CallAnswer<Name> | Promise<CallAnswer<Name>>;
};

import type { Answer } from '../../contract/api.ts';
import type { Checked, Method } from '../../contract/requests.ts';
import type { Workspace } from '../../store/workspace.ts';
import type { AppDevices } from '../devices/in-app.ts';
import type { Places } from '../host.ts';
import type { JobQueue } from '../jobs/queue.ts';
import type { CountingThread } from '../threads/counting-thread.ts';
import type { ReadingThread } from '../threads/reading-thread.ts';
import type { Thread } from '../threads/thread.ts';

/** A handler never does slow work itself: it asks the reading or counting thread, or queues a job. */
export type Handlers<M extends Method = Method> = { [K in M]: (request: Checked<K>) => Answer<K> | Promise<Answer<K>> };

export interface Context {
  workspace: Workspace;
  places: Places;
  reading: Thread<ReadingThread>;
  counting: Thread<CountingThread>;
  queue: JobQueue;
  devices: AppDevices;
}

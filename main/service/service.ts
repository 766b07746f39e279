// The service that every page talks to. Its own thread only reads and writes small things, so it always answers: a
// reading thread parses books and tags pages, a counting thread answers searches, and a job thread does whatever takes
// long.
import { type BirpcReturn, createBirpc } from 'birpc';
import type { z } from 'zod';
import type { PageEvents } from '../contract/api.ts';
import { type Method, requests } from '../contract/requests.ts';
import { wire } from '../contract/wire.ts';
import { appProblems } from '../engine/errors/app.ts';
import { openWorkspace } from '../store/workspace.ts';
import { adaptionHandlers } from './api/adaption.ts';
import { bookHandlers } from './api/books.ts';
import { CORRECTING, correctionHandlers } from './api/corrections.ts';
import { countHandlers } from './api/counts.ts';
import { deviceHandlers } from './api/devices.ts';
import { encoderHandlers } from './api/encoders.ts';
import type { Handlers } from './api/handlers.ts';
import { jobHandlers } from './api/jobs.ts';
import { modelHandlers } from './api/models.ts';
import { overviewOf } from './api/overview.ts';
import { AppDevices } from './devices/in-app.ts';
import type { Service, ServiceOptions } from './host.ts';
import { JobQueue, type Runner } from './jobs/queue.ts';
import type { Task } from './jobs/tasks.ts';
import type { CountingThread } from './threads/counting-thread.ts';
import type { JobListeners, JobThread } from './threads/job-thread.ts';
import type { ReadingThread } from './threads/reading-thread.ts';
import { Thread } from './threads/thread.ts';

/** After one of these, pages load the overview again. The queue announces its own changes. */
const CHANGES: Method[] = [
  'addBook',
  'renameBook',
  'removeBook',
  'setChapters',
  'setExcluded',
  'renameModel',
  'removeModel',
  'importModel',
  'removeEncoder',
  'saveSubcorpus',
  'removeSubcorpus',
  'saveGroup',
  'removeGroup',
  'chooseDevice',
  'chooseLibraries',
  'checkDevices',
  'dismissDeviceNotice',
  ...CORRECTING,
];

export async function openService(options: ServiceOptions): Promise<Service> {
  const { places, onActivity, threads, device, precision } = options;
  const data = { workspace: options.workspace, threads };
  const workspace = openWorkspace(data.workspace);
  const pages = new Set<BirpcReturn<PageEvents, object>>();
  const events: PageEvents = {
    changed: () => announce((page) => page.changed.asEvent()),
    advanced: (id, progress) => announce((page) => page.advanced.asEvent(id, progress)),
  };

  const devices = new AppDevices(workspace, { threads, device, precision }, options, events.changed);
  const listeners: JobListeners = {
    advanced: (id, progress) => queue.advance(id, progress),
    runtimeRequest: () => devices.request,
    choose: (work) => devices.auto.choose(work),
    giveUp: (gpu, cause) => devices.auto.giveUp(gpu, cause),
  };
  const jobThread = (): Thread<JobThread> =>
    new Thread(new URL('./threads/job-thread.js', import.meta.url), data, listeners);
  // A download would crawl on a thread that a model keeps blocking.
  const [jobs, downloads] = [jobThread(), jobThread()];
  const threadFor = ({ kind }: Task): Thread<JobThread> => (kind === 'download' ? downloads : jobs);
  const reading = new Thread<ReadingThread>(new URL('./threads/reading-thread.js', import.meta.url), data);
  const counting = new Thread<CountingThread>(new URL('./threads/counting-thread.js', import.meta.url), data);
  const runner: Runner = {
    run: (id, task) => threadFor(task).remote.run(id, task),
    stop: (id) => threadFor(queue.taskOf(id)).remote.stop(id),
    discard: (task) => threadFor(task).remote.discard(task),
  };
  const queue = new JobQueue(workspace, runner, events);

  const context = { workspace, places, reading, counting, queue, devices };
  const handlers: Handlers = {
    overview: () => overviewOf(context),
    ...bookHandlers(context),
    ...correctionHandlers(context),
    ...modelHandlers(context),
    ...encoderHandlers(context),
    ...adaptionHandlers(context),
    ...jobHandlers(context),
    ...countHandlers(context),
    ...deviceHandlers(context),
  };
  const api = Object.fromEntries(Object.keys(requests).map((method) => [method, answer.bind(null, method as Method)]));

  async function answer(method: Method, request: unknown): Promise<unknown> {
    const checked = requests[method].safeParse(request ?? undefined);
    if (!checked.success) throw appProblems.requestInvalid(describe(checked.error));
    const result = await handlers[method](checked.data as never);
    if (CHANGES.includes(method)) events.changed();
    return result;
  }

  function announce(tell: (page: BirpcReturn<PageEvents, object>) => Promise<void>): void {
    // A page that has just gone away needs no news.
    void Promise.allSettled([...pages].map(tell));
    const { fraction } = queue;
    onActivity?.(fraction === undefined ? undefined : { fraction });
  }

  // A workspace that can't be read is refused now, not at the first page's first question.
  queue.list();

  return {
    attach(channel) {
      const page = createBirpc<PageEvents, object>(api, wire(channel));
      pages.add(page);
      return () => void pages.delete(page);
    },
    async close() {
      await queue.close();
      await Promise.all([jobs.close(), downloads.close(), reading.close(), counting.close()]);
      workspace.close();
    },
  };
}

function describe({ issues: [{ path, message }] }: z.ZodError): string {
  return `${path.join('.')}: ${message}`;
}

// The service that every page talks to. Its own thread only reads and writes small things, so it always answers: a
// parsing thread reads files in, a reading thread tags pages, a counting thread answers searches, and a job thread does
// whatever takes long.
import { type BirpcReturn, createBirpc } from 'birpc';
import type { OwnEvents, PageEvents } from '../contract/api.ts';
import { type CallName, calls } from '../contract/calls/index.ts';
import type { Failure } from '../contract/problem.ts';
import { wire } from '../contract/wire.ts';
import { faultOf, valueProblems } from '../engine/errors/values.ts';
import { hasBooks } from '../store/books.ts';
import { isDamage } from '../store/database.ts';
import { keepReserve } from '../store/space.ts';
import { hasIndexes } from '../store/word-blocks.ts';
import { openWorkspace } from '../store/workspace.ts';
import { hasSpaceToFree } from './books/removal.ts';
import { AppDevices } from './devices/in-app.ts';
import type { Service, ServiceOptions } from './host.ts';
import { JobQueue, type Runner } from './jobs/queue.ts';
import type { Task } from './jobs/tasks.ts';
import type { CallListeners, CallThreadFunctions } from './rpc/call-thread.ts';
import { dispatch, loadHandler } from './rpc/dispatch.ts';
import type { JobListeners, JobThread } from './rpc/job-thread.ts';
import { OpenQuestions } from './rpc/open-questions.ts';
import { Thread } from './rpc/thread.ts';
import { Tickets } from './rpc/tickets.ts';
import { Keeper } from './workspace/keeper.ts';

type Page = BirpcReturn<PageEvents & OwnEvents, object>;

/** What a page waits for and may abandon. */
type Waits = Record<'counts' | 'longCalls', OpenQuestions>;

const PREPARE_AFTER_MS = 500;

export async function openService(options: ServiceOptions): Promise<Service> {
  const { handles, onActivity, threads, device, precision } = options;
  const tickets = new Tickets();
  const data = { workspace: options.workspace, threads, marks: tickets.marks };
  const workspace = openWorkspace(data.workspace);
  const pages = new Map<Page, Waits>();
  const events: PageEvents = {
    changed: () => announce((page) => page.changed.asEvent()),
    advanced: (id, progress) => announce((page) => page.advanced.asEvent(id, progress)),
  };

  const devices = new AppDevices(workspace, { threads, device, precision }, options, events.changed);
  const listeners: JobListeners = {
    advanced: (id, progress) => queue.advance(id, progress),
    runtimeRequest: () => devices.request,
    systemProxy: options.systemProxy ?? (async () => 'DIRECT'),
    choose: (work) => devices.auto.choose(work),
    giveUp: (gpu, cause) => devices.auto.giveUp(gpu, cause),
  };
  const jobThread = (): Thread<JobThread> =>
    new Thread(new URL('./rpc/job-thread.js', import.meta.url), data, listeners);
  // A download would crawl on a thread that a model keeps blocking.
  const [jobs, downloads] = [jobThread(), jobThread()];
  const threadFor = ({ kind }: Task): Thread<JobThread> => (kind === 'download' ? downloads : jobs);
  const runner: Runner = {
    run: (id, task) => threadFor(task).remote.run(id, task),
    stop: (id) => threadFor(queue.taskOf(id)).remote.stop(id),
    discard: (task) => threadFor(task).remote.discard(task),
  };
  const queue = new JobQueue(workspace, runner, events);

  const callListeners: CallListeners = {
    sourcePath: (handle) => handles.sourcePath(handle),
    destinationPath: (handle) => handles.destinationPath(handle),
    add: (...job) => queue.add(...job),
    progressed(ticket, fraction) {
      for (const [page, { longCalls }] of pages) {
        const asker = longCalls.askerOf(ticket);
        if (typeof asker === 'number') void Promise.allSettled([page.progressed.asEvent(asker, fraction)]);
      }
    },
  };
  const callThread = (): Thread<CallThreadFunctions> =>
    new Thread(new URL('./rpc/call-thread.js', import.meta.url), data, callListeners);
  const workers = { reading: callThread(), counting: callThread(), parsing: callThread() };
  const closeThreads = (): Promise<unknown> =>
    Promise.all([jobs, downloads, ...Object.values(workers)].map((thread) => thread.close()));
  const keeper = new Keeper(workspace, tickets, {
    closeThreads,
    changed: events.changed,
    progressed: callListeners.progressed,
  });
  let preparing: NodeJS.Timeout | undefined;
  let isClosing = false;

  function apiFor({ counts, longCalls }: Waits): object {
    const functions = Object.entries(calls).map(([name, { thread, changes }]) => [
      name,
      (request: unknown, asker: unknown) => {
        const ask = async (ticket?: number): Promise<unknown> => {
          // Loaded first, or a restore could begin between the keeper's leave and the handler.
          if (thread === 'service') await loadHandler[name as CallName]();
          return keeper.answer(() => answer(name as CallName, request, ticket));
        };
        if (thread === 'parsing' || name === 'backUp' || name === 'restore') return longCalls.ask(asker, ask);
        return thread === 'counting' && changes === 'nothing' ? counts.ask(asker, ask) : ask();
      },
    ]);
    function abandon(asker: unknown): void {
      counts.abandon(asker);
      if (asker) longCalls.abandon(asker);
    }
    return { ...Object.fromEntries(functions), abandon };
  }

  async function answer(name: CallName, unchecked: unknown, ticket?: number): Promise<unknown> {
    const { thread, changes, request } = calls[name];
    const { data: checked, error } = request.safeParse(unchecked ?? undefined);
    if (error) throw valueProblems.requestInvalid(faultOf(error.issues[0]), error.issues[0].path);
    const result = await (thread === 'service'
      ? dispatch(name, checked, { workspace, handles, queue, devices, keeper, ticket })
      : workers[thread].remote.answer(name, checked, ticket).catch((error: unknown) => {
          // An adding that was abandoned leaves its rows.
          if (changes === 'space' && (error as Failure).code === 'abandoned') tidy();
          throw error;
        }));
    if (changes === 'overview' || changes === 'space') events.changed();
    if (changes === 'space') tidy();
    if (name === 'overview') prepareCounts();
    return result;
  }

  /** Once there is something to count, and starting is over. A thread that fails now is tried again at the first count. */
  function prepareCounts(): void {
    if (preparing || !hasIndexes(workspace.reader)) return;
    const prepare = (): Promise<void> => keeper.answer(() => workers.counting.remote.prepareCounts());
    preparing = setTimeout(() => Promise.allSettled([prepare()]), PREPARE_AFTER_MS).unref();
  }

  /** Nobody waits for it, and whatever it fails to free, its next turn will. */
  function tidy(): void {
    if (isClosing) return;
    if (hasSpaceToFree(workspace)) answer('freeSpace', undefined).then(events.changed, () => undefined);
    else if (hasBooks(workspace.reader)) keepReserve(workspace.folder);
  }

  function announce(tell: (page: Page) => Promise<void>): void {
    // A page that has just gone away needs no news.
    void Promise.allSettled([...pages.keys()].map(tell));
    const { fraction } = queue;
    onActivity?.(fraction === undefined ? undefined : { fraction });
  }

  // A workspace that can't be read is refused now, unless it is damaged: a page can then restore it.
  await keeper
    .answer(() => workspace.guarded(tidy))
    .catch((error: unknown) => isDamage(error) || Promise.reject(error));

  return {
    attach(channel) {
      const counts = new OpenQuestions(tickets, (isSlow) => void Promise.allSettled([page.slow.asEvent(isSlow)]));
      const waits = { counts, longCalls: new OpenQuestions(tickets, () => undefined) };
      const page: Page = createBirpc(apiFor(waits), wire(channel));
      pages.set(page, waits);
      return () => {
        for (const each of Object.values(waits)) each.abandon();
        pages.delete(page);
      };
    },
    async close() {
      isClosing = true;
      clearTimeout(preparing);
      for (const { longCalls } of pages.values()) longCalls.abandon();
      await queue.close();
      await closeThreads();
      await keeper.close();
    },
  };
}

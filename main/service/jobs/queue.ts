// Which jobs run, and when. SQLite holds what must survive a restart; what is waiting or running now is held here,
// under a lock that tells any other service on the workspace to leave the job alone.
import type { PageEvents } from '../../contract/api.ts';
import type { Job, JobKind, JobState, Progress } from '../../contract/jobs.ts';
import { failureOf } from '../../contract/problem.ts';
import { appProblems } from '../../engine/errors/app.ts';
import { jobProblems } from '../../engine/errors/jobs.ts';
import { Problem } from '../../engine/errors/problem.ts';
import {
  deleteJob,
  deleteSuperseded,
  insertJob,
  selectJobPart,
  selectJobs,
  type StoredJob,
  updateJob,
  updateTask,
} from '../../store/jobs.ts';
import { removeLock, tryLockIn } from '../../store/lock.ts';
import type { Workspace } from '../../store/workspace.ts';
import { sequelOf } from './indexing-jobs.ts';
import { titleOfBooks, withInputs } from './inputs.ts';
import type { JobResults, Task, TaskOf } from './tasks.ts';

/** Does the work. In the app it is the job thread. */
export interface Runner {
  run(id: number, task: Task): Promise<{ state: 'done' | 'paused'; result?: unknown }>;
  stop(id: number): Promise<void>;
  /** Removes what an unfinished task has left in the workspace. */
  discard(task: Task): Promise<void>;
}

interface Held {
  task: Task;
  state: Extract<JobState, 'waiting' | 'running' | 'pausing'>;
  progress?: Progress;
  ended?: Promise<void>;
  unlock: () => void;
}

/** One job runs in each lane, so that an export need not wait for an adaption, nor a count for either. */
const LANES: Partial<Record<JobKind, string>> = {
  adapt: 'learning',
  train: 'learning',
  download: 'downloading',
  index: 'indexing',
};
const laneOf = ({ kind }: Task): string => LANES[kind] ?? 'tagging';
const lockOf = (id: number): string => `job-${id}`;

const NAMED_AFTER_BOOKS = ['export', 'compare', 'index'];
/** Another service sends no news, so while it has a job, pages are told to look again this often. */
const LOOK_AGAIN_MS = 2000;

export class JobQueue {
  readonly #workspace: Workspace;
  readonly #runner: Runner;
  readonly #events: PageEvents;
  /** In the order of their turns. */
  readonly #held = new Map<number, Held>();
  #closing = false;
  #nextLook?: NodeJS.Timeout;

  constructor(workspace: Workspace, runner: Runner, events: PageEvents) {
    this.#workspace = workspace;
    this.#runner = runner;
    this.#events = events;
  }

  list(): Job[] {
    const jobs = selectJobs(this.#workspace.reader).map((job) => ({
      ...job,
      kind: job.kind as JobKind,
      title: this.#titleOf(job),
      state: this.#stateOf(job),
      progress: this.#held.get(job.id)?.progress,
    }));
    clearTimeout(this.#nextLook);
    if (!this.#closing && jobs.some(({ state }) => state === 'elsewhere'))
      this.#nextLook = setTimeout(() => this.#events.changed(), LOOK_AGAIN_MS).unref();
    return jobs;
  }

  /** How far the job that has run longest has come, if any is running. */
  get fraction(): number | undefined {
    const running = [...this.#held.values()].find(({ state }) => state !== 'waiting');
    return running && (running.progress?.fraction ?? 0);
  }

  /** The job on this subject that is not done yet, if any. */
  pending(subject: string): Job | undefined {
    return this.list().find((job) => job.subject === subject && job.state !== 'done');
  }

  /** `prepare` stores whatever else the job needs, in the same transaction. */
  async add(asked: Task, title: string, subject = '', prepare?: (id: number) => void): Promise<number> {
    const task = withInputs(this.#workspace, asked);
    const replaced = this.list().filter((earlier) => subject && earlier.subject === subject);
    // A mistaken gold file must not cost the last scores: they stay until there are new ones.
    for (const { id, kind, state } of replaced) if (kind !== 'evaluate' || state !== 'done') await this.#drop(id);
    const id = this.#workspace.write((db) => {
      const inserted = insertJob(db, { kind: task.kind, title, subject }, task);
      prepare?.(inserted);
      return inserted;
    });
    this.#hold(id, () => task);
    return id;
  }

  /** A job that failed is tried again with its files as they are now. */
  resume(id: number): void {
    if (this.#held.has(id)) return;
    this.#hold(id, () => {
      const { state } = this.#find(id);
      if (state === 'done') return undefined;
      const task = state === 'failed' ? withInputs(this.#workspace, this.taskOf(id)) : this.taskOf(id);
      this.#workspace.write((db) => {
        updateTask(db, id, task);
        updateJob(db, id, { state: 'queued' });
      });
      return task;
    });
  }

  /** Resolves once the job has stopped. */
  async pause(id: number): Promise<void> {
    const held = this.#held.get(id);
    if (held?.ended) {
      held.state = 'pausing';
      this.#events.changed();
      await this.#runner.stop(id);
      return held.ended;
    }
    this.#release(id);
    const job = this.#find(id);
    if (this.#stateOf(job) === 'elsewhere') throw jobProblems.jobElsewhere(job.title);
    if (job.state === 'queued') this.#store(id, { state: 'paused' });
    this.#events.changed();
  }

  /** Cancels a job that is not done, or takes one that is done off the list. */
  async remove(id: number): Promise<void> {
    await this.pause(id);
    if (this.#find(id).state !== 'done') await this.#runner.discard(this.taskOf(id));
    await this.#drop(id);
  }

  advance(id: number, progress: Progress): void {
    const held = this.#held.get(id);
    if (!held) return;
    // An adaption's first record may come with an interim model.
    const hasNews = held.task.kind === 'adapt' && !held.progress?.records && progress.records;
    held.progress = progress;
    this.#events.advanced(id, progress);
    if (hasNews) this.#events.changed();
  }

  /** With `kinds`, a job of another kind counts as missing. */
  taskOf<Kind extends JobKind>(id: number, ...kinds: Kind[]): TaskOf<Kind> {
    const task = selectJobPart(this.#workspace.reader, id, 'task') as TaskOf<Kind> | undefined;
    if (!task || (kinds.length > 0 && !kinds.some((kind) => kind === task.kind))) throw appProblems.jobMissing();
    return task;
  }

  resultOf<Kind extends keyof JobResults>(id: number, kind: Kind): JobResults[Kind] {
    const job = this.#find(id);
    if (job.kind !== kind || job.state !== 'done') throw appProblems.jobMissing();
    return selectJobPart(this.#workspace.reader, id, 'result') as JobResults[Kind];
  }

  /** Stops the running jobs. They and the waiting ones count as interrupted, so that the next start offers them. */
  async close(): Promise<void> {
    this.#closing = true;
    const running = [...this.#held].filter(([, { ended }]) => ended);
    await Promise.all(running.map(([id]) => this.pause(id)));
    for (const id of this.#held.keys()) this.#release(id);
    clearTimeout(this.#nextLook);
  }

  /** Takes a job on, unless another service has it or `enqueue`, called under its lock, gives no task. */
  #hold(id: number, enqueue: () => Task | undefined): void {
    const unlock = tryLockIn(this.#workspace, lockOf(id));
    try {
      const task = unlock && enqueue();
      if (task) this.#held.set(id, { task, state: 'waiting', unlock });
    } finally {
      if (!this.#held.has(id)) unlock?.();
    }
    this.#startNext();
  }

  #release(id: number): void {
    this.#held.get(id)?.unlock();
    this.#held.delete(id);
  }

  #stateOf({ id, state }: StoredJob): JobState {
    const held = this.#held.get(id);
    if (held || state !== 'queued') return held?.state ?? (state as JobState);
    let unlock: (() => void) | undefined;
    try {
      unlock = tryLockIn(this.#workspace, lockOf(id));
      // Another service may have ended it since it was read. The next look shows how.
      return unlock && this.#find(id).state === 'queued' ? 'interrupted' : 'elsewhere';
    } catch (error) {
      // A full disk must not hide the list.
      if (error instanceof Problem) return 'interrupted';
      throw error;
    } finally {
      unlock?.();
    }
  }

  #titleOf({ id, kind, title }: StoredJob): string {
    const task = NAMED_AFTER_BOOKS.includes(kind) && (selectJobPart(this.#workspace.reader, id, 'task') as Task);
    return (task && titleOfBooks(this.#workspace, task)) || title;
  }

  #startNext(): void {
    const busy = new Set([...this.#held.values()].filter(({ ended }) => ended).map(({ task }) => laneOf(task)));
    for (const [id, held] of this.#held) {
      if (this.#closing || busy.has(laneOf(held.task))) continue;
      busy.add(laneOf(held.task));
      held.state = 'running';
      held.ended = this.#run(id, held.task);
    }
    this.#events.changed();
  }

  async #run(id: number, task: Task): Promise<void> {
    const outcome = await this.#runner
      .run(id, task)
      .catch((error: unknown) => ({ state: 'failed' as const, problem: failureOf(error).wording }));
    try {
      if (!this.#closing || outcome.state === 'done') this.#store(id, outcome);
      if (outcome.state === 'done') this.#workspace.write((db) => deleteSuperseded(db, id));
      const sequel = outcome.state === 'done' && !this.#closing && sequelOf(this.#workspace, task);
      if (sequel && !this.pending(sequel[2])) await this.add(...sequel);
    } catch (error) {
      // The workspace can't be written. The job shows as interrupted, and resuming it reports the cause.
      if (!(error instanceof Problem)) throw error;
    }
    this.#release(id);
    this.#startNext();
  }

  async #drop(id: number): Promise<void> {
    await this.pause(id);
    this.#workspace.write((db) => deleteJob(db, id));
    removeLock(this.#workspace, lockOf(id));
    this.#events.changed();
  }

  #find(id: number): StoredJob {
    const job = selectJobs(this.#workspace.reader).find((each) => each.id === id);
    if (!job) throw appProblems.jobMissing();
    return job;
  }

  #store(id: number, change: Parameters<typeof updateJob>[2]): void {
    this.#workspace.write((db) => updateJob(db, id, change));
  }
}

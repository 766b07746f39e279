// Which jobs run, and when. SQLite holds what must survive a restart; what is waiting or running now is held here.
import type { PageEvents } from '../../contract/api.ts';
import type { Job, JobKind, JobState, Progress } from '../../contract/jobs.ts';
import { failureOf } from '../../contract/problem.ts';
import { appProblems } from '../../engine/errors/app.ts';
import { Problem } from '../../engine/errors/problem.ts';
import { deleteJob, insertJob, selectJobPart, selectJobs, type StoredJob, updateJob } from '../../store/jobs.ts';
import type { Workspace } from '../../store/workspace.ts';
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
}

/** One job runs in each lane, so that an export need not wait for an adaption, nor a count for either. */
const LANES: Partial<Record<JobKind, string>> = {
  adapt: 'learning',
  train: 'learning',
  download: 'downloading',
  index: 'indexing',
};
const laneOf = ({ kind }: Task): string => LANES[kind] ?? 'tagging';

export class JobQueue {
  readonly #workspace: Workspace;
  readonly #runner: Runner;
  readonly #events: PageEvents;
  /** In the order of their turns. */
  readonly #held = new Map<number, Held>();
  #closing = false;

  constructor(workspace: Workspace, runner: Runner, events: PageEvents) {
    this.#workspace = workspace;
    this.#runner = runner;
    this.#events = events;
  }

  list(): Job[] {
    return selectJobs(this.#workspace.reader).map(({ state, kind, ...job }) => {
      const held = this.#held.get(job.id);
      return {
        ...job,
        kind: kind as JobKind,
        state: held?.state ?? (state === 'queued' ? 'interrupted' : state),
        progress: held?.progress,
      };
    });
  }

  /** How far the job that has run longest has come, if any is running. */
  get fraction(): number | undefined {
    const running = [...this.#held.values()].find(({ state }) => state !== 'waiting');
    return running && (running.progress?.fraction ?? 0);
  }

  /** `prepare` stores whatever else the job needs, in the same transaction. */
  async add(task: Task, title: string, subject = '', prepare?: (id: number) => void): Promise<number> {
    for (const earlier of this.list()) if (subject && earlier.subject === subject) await this.#drop(earlier.id);
    const id = this.#workspace.write((db) => {
      const inserted = insertJob(db, { kind: task.kind, title, subject }, task);
      prepare?.(inserted);
      return inserted;
    });
    this.#hold(id, task);
    return id;
  }

  resume(id: number): void {
    if (this.#held.has(id) || this.#find(id).state === 'done') return;
    this.#store(id, { state: 'queued' });
    this.#hold(id, this.taskOf(id));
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
    this.#held.delete(id);
    if (this.#find(id).state === 'queued') this.#store(id, { state: 'paused' });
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
    held.progress = progress;
    this.#events.advanced(id, progress);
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
  }

  #hold(id: number, task: Task): void {
    this.#held.set(id, { task, state: 'waiting' });
    this.#startNext();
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
    } catch (error) {
      // The workspace can't be written. The job shows as interrupted, and resuming it reports the cause.
      if (!(error instanceof Problem)) throw error;
    }
    this.#held.delete(id);
    this.#startNext();
  }

  async #drop(id: number): Promise<void> {
    await this.pause(id);
    this.#workspace.write((db) => deleteJob(db, id));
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

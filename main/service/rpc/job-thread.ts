// The thread for jobs. A model blocks it while it computes, so a job hears of a pause only between two steps.
import { setImmediate } from 'node:timers/promises';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import type { Progress } from '../../contract/jobs.ts';
import { wire } from '../../contract/wire.ts';
import type { RuntimeOptions } from '../../engine/runtime/compile.ts';
import type { Chooser } from '../../engine/runtime/devices.ts';
import { logBugs } from '../../store/bug-log.ts';
import { openWorkspace } from '../../store/workspace.ts';
import { runtimeFor, type RuntimeRequest } from '../devices/runtime.ts';
import { followingInputs } from '../jobs/inputs.ts';
import { paced } from '../jobs/pace.ts';
import type { Runner } from '../jobs/queue.ts';
import type { JobContext, Task, TaskOf } from '../jobs/tasks.ts';
import type { SystemProxy } from '../models/encoders/proxy.ts';
import { channelOf, type ThreadData } from './thread.ts';

export interface JobThread extends Runner {
  close(): Promise<void>;
}

export interface JobListeners extends Chooser {
  runtimeRequest(): RuntimeRequest;
  systemProxy: SystemProxy;
  advanced(id: number, progress: Progress): void;
}

const { threads, ...data } = workerData as ThreadData;
const workspace = openWorkspace(data.workspace);
logBugs(workspace.folder, 'job thread');
const running = new Map<number, AbortController>();

const auto: Chooser = {
  choose: (work) => service.choose(work),
  giveUp: (gpu, cause) => void service.giveUp.asEvent(gpu, cause),
};
const systemProxy: SystemProxy = (url) => service.systemProxy(url);
const runtime = async (): Promise<RuntimeOptions> => runtimeFor(workspace, await service.runtimeRequest(), auto);

/** Each is loaded for its first job. */
const RUNNERS: {
  [Kind in Task['kind']]: () => Promise<(task: TaskOf<Kind>, context: JobContext) => Promise<unknown>>;
} = {
  adapt: async () => (await import('../adaption/job.ts')).runAdapt,
  train: async () => (await import('../training/job.ts')).runTraining,
  download: async () => (await import('../models/job.ts')).runDownload,
  export: async () => (await import('../export/job.ts')).runExport,
  batch: async () => (await import('../export/job.ts')).runBatch,
  evaluate: async () => (await import('../evaluation/job.ts')).runEvaluation,
  compare: async () => (await import('../evaluation/comparison.ts')).runComparison,
  index: async () => (await import('../counts/job.ts')).runIndexing,
};

const functions: JobThread = {
  async run(id, task) {
    const controller = new AbortController();
    const { signal } = controller;
    const report = paced((progress) => void service.advanced.asEvent(id, progress));
    const yieldProgress = async (progress: Progress): Promise<void> => {
      report(progress);
      await setImmediate();
      if (progress.fraction < 1) signal.throwIfAborted();
    };
    running.set(id, controller);
    try {
      const context = { id, workspace, threads, runtime, systemProxy, signal, report, yieldProgress };
      const runner = await RUNNERS[task.kind]();
      const work = (): Promise<unknown> => runner(task as never, context);
      return { state: 'done', result: await workspace.guarded(() => followingInputs(workspace, task, signal, work)) };
    } catch (error) {
      if (error === signal.reason) return { state: 'paused' };
      throw error;
    } finally {
      running.delete(id);
    }
  },
  stop: async (id) => running.get(id)?.abort(),
  async discard(task) {
    if (task.kind === 'download')
      await (await import('../models/encoders/obtain.ts')).discardDownload(workspace, task.encoder);
    if (task.kind === 'adapt') (await import('../adaption/start.ts')).discardRun(workspace, task.runId);
    if (task.kind === 'train') (await import('../training/job.ts')).discardTraining(workspace, task.name);
  },
  close: async () => workspace.close(),
};

const service = createBirpc<JobListeners, JobThread>(functions, wire(channelOf(parentPort as MessagePort)));

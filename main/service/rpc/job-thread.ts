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
import { runAdapt } from '../adaption/job.ts';
import { discardRun } from '../adaption/start.ts';
import { runIndexing } from '../counts/job.ts';
import { runtimeFor, type RuntimeRequest } from '../devices/runtime.ts';
import { runComparison } from '../evaluation/comparison.ts';
import { runEvaluation } from '../evaluation/job.ts';
import { runBatch, runExport } from '../export/job.ts';
import { followingInputs } from '../jobs/inputs.ts';
import { paced } from '../jobs/pace.ts';
import type { Runner } from '../jobs/queue.ts';
import type { JobContext, Task, TaskOf } from '../jobs/tasks.ts';
import { discardDownload } from '../models/encoders/obtain.ts';
import type { SystemProxy } from '../models/encoders/proxy.ts';
import { runDownload } from '../models/job.ts';
import { discardTraining, runTraining } from '../training/job.ts';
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

const RUNNERS: { [Kind in Task['kind']]: (task: TaskOf<Kind>, context: JobContext) => Promise<unknown> } = {
  adapt: runAdapt,
  train: runTraining,
  download: runDownload,
  export: runExport,
  batch: runBatch,
  evaluate: runEvaluation,
  compare: runComparison,
  index: runIndexing,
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
      const work = (): Promise<unknown> => RUNNERS[task.kind](task as never, context);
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
    if (task.kind === 'download') await discardDownload(workspace, task.encoder);
    if (task.kind === 'adapt') discardRun(workspace, task.runId);
    if (task.kind === 'train') discardTraining(workspace, task.name);
  },
  close: async () => workspace.close(),
};

const service = createBirpc<JobListeners, JobThread>(functions, wire(channelOf(parentPort as MessagePort)));

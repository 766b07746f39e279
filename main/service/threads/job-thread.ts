// The thread for jobs. A model blocks it while it computes, so a job hears of a pause only between two steps.
import { setImmediate } from 'node:timers/promises';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import type { Progress } from '../../contract/jobs.ts';
import { wire } from '../../contract/wire.ts';
import type { RuntimeOptions } from '../../engine/runtime/compile.ts';
import type { Chooser } from '../../engine/runtime/devices.ts';
import { openWorkspace } from '../../store/workspace.ts';
import { runtimeFor, type RuntimeRequest } from '../devices/runtime.ts';
import { discardDownload } from '../encoders-obtain.ts';
import { runComparison } from '../jobs/comparing.ts';
import { runDownload } from '../jobs/downloading.ts';
import { runEvaluation } from '../jobs/evaluating.ts';
import { runBatch, runExport } from '../jobs/exporting.ts';
import { runIndexing } from '../jobs/indexing.ts';
import { discardLearning, runAdapt, runTraining } from '../jobs/learning.ts';
import { paced } from '../jobs/pace.ts';
import type { Runner } from '../jobs/queue.ts';
import type { Bench, Task } from '../jobs/tasks.ts';
import { channelOf, type ThreadData } from './thread.ts';

export interface JobThread extends Runner {
  close(): Promise<void>;
}

export interface JobListeners extends Chooser {
  runtimeRequest(): RuntimeRequest;
  advanced(id: number, progress: Progress): void;
}

const { threads, ...data } = workerData as ThreadData;
const workspace = openWorkspace(data.workspace);
const running = new Map<number, AbortController>();

const auto: Chooser = {
  choose: (work) => service.choose(work),
  giveUp: (gpu, cause) => void service.giveUp.asEvent(gpu, cause),
};
const runtime = async (): Promise<RuntimeOptions> => runtimeFor(workspace, await service.runtimeRequest(), auto);

function perform(task: Task, bench: Bench): Promise<unknown> {
  switch (task.kind) {
    case 'adapt':
      return runAdapt(task, bench);
    case 'train':
      return runTraining(task, bench);
    case 'download':
      return runDownload(task, bench);
    case 'export':
      return runExport(task, bench);
    case 'batch':
      return runBatch(task, bench);
    case 'evaluate':
      return runEvaluation(task, bench);
    case 'compare':
      return runComparison(task, bench);
    case 'index':
      return runIndexing(task, bench);
  }
}

const functions: JobThread = {
  async run(id, task) {
    const controller = new AbortController();
    const { signal } = controller;
    const report = paced((progress) => void service.advanced.asEvent(id, progress));
    const breathe = async (progress: Progress): Promise<void> => {
      report(progress);
      await setImmediate();
      if (progress.fraction < 1) signal.throwIfAborted();
    };
    running.set(id, controller);
    try {
      return {
        state: 'done',
        result: await perform(task, { id, workspace, threads, runtime, signal, report, breathe }),
      };
    } catch (error) {
      if (error === signal.reason) return { state: 'paused' };
      throw error;
    } finally {
      running.delete(id);
    }
  },
  stop: async (id) => running.get(id)?.abort(),
  discard: async (task) =>
    task.kind === 'download' ? discardDownload(workspace, task.encoder) : discardLearning(workspace, task),
  close: async () => workspace.close(),
};

const service = createBirpc<JobListeners, JobThread>(functions, wire(channelOf(parentPort as MessagePort)));

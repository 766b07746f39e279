// Runs experiments. Any number of processes may do so at once: each takes the first stage that is ready and that no
// other holds, and waits only when there is none.
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { experimentProblems } from '../../engine/errors/experiments.ts';
import { Problem } from '../../engine/errors/problem.ts';
import { ExperimentPlan, type Stage } from '../../engine/experiments/plan.ts';
import { PAGE_FILE, reportOf, stagesOf } from '../../engine/experiments/report.ts';
import { writeFiles } from '../../engine/formats/write/files.ts';
import type { RuntimeOptions } from '../../engine/runtime/compile.ts';
import { finishStage, insertStages, selectDone, selectResult } from '../../store/experiments.ts';
import type { Workspace } from '../../store/workspace.ts';
import { openLab, tryStage } from './lab.ts';
import { inputsOf, readExperiment } from './reading.ts';
import { cpuSeconds } from './scoring.ts';

export interface ExperimentRequest {
  files: string[];
  /** The folder to which the files' data paths are relative. */
  data: string;
  /** Where each experiment gets a folder of results. By default `results`, beside its file. */
  out?: string;
  runtime: RuntimeOptions;
}

type ExperimentEvent =
  | { phase: 'begun'; stage: Stage; left: number }
  | { phase: 'working'; fraction: number }
  | { phase: 'done'; stage: Stage; seconds: number }
  | { phase: 'failed'; stage: Stage; problem: Problem }
  // All that is left needs a stage that another process holds.
  | { phase: 'waiting' }
  | { phase: 'written'; page: string };

interface Planned {
  name: string;
  plan: ExperimentPlan;
  stages: Stage[];
  folder: string;
}

const POLL_MS = 500;

/** Checks every file, and finds all that it names, before any work begins. */
async function planAll(workspace: Workspace, { files, data, out, runtime }: ExperimentRequest): Promise<Planned[]> {
  const inputs = inputsOf(workspace, data, runtime);
  const planned: Planned[] = [];
  for (const file of new Set(files)) {
    const plan = new ExperimentPlan(await readExperiment(file), inputs);
    const { name } = plan.experiment;
    if (planned.some((other) => other.name === name)) throw experimentProblems.experimentsShareName(name);
    planned.push({ name, plan, stages: stagesOf(plan), folder: join(out ?? join(dirname(file), 'results'), name) });
  }
  return planned;
}

/** Each experiment's stages, with the CPU seconds of those that are done. It changes nothing. */
export async function surveyExperiments(
  workspace: Workspace,
  request: ExperimentRequest,
): Promise<{ name: string; stages: (Stage & { seconds?: number })[] }[]> {
  const planned = await planAll(workspace, request);
  const lab = openLab(workspace);
  try {
    const done = selectDone(lab.reader);
    return planned.map(({ name, stages }) => ({
      name,
      stages: stages.map((stage) => ({ ...stage, seconds: done.get(stage.digest) })),
    }));
  } finally {
    lab.close();
  }
}

/** Writes each experiment's results as soon as it ends. A stage that fails stops only the stages that need it. */
export async function* runExperiments(
  workspace: Workspace,
  request: ExperimentRequest,
): AsyncGenerator<ExperimentEvent> {
  const unwritten = new Set(await planAll(workspace, request));
  const stages = [...new Map([...unwritten].flatMap((each) => each.stages).map((s) => [s.digest, s])).values()];
  const failed = new Set<string>();
  const lab = openLab(workspace);
  try {
    for (const { name, stages } of unwritten) {
      const digests = stages.map(({ digest }) => digest);
      lab.write((db) => insertStages(db, name, digests));
    }
    for (;;) {
      const done = selectDone(lab.reader);
      for (const experiment of unwritten) {
        if (!experiment.stages.every(({ digest }) => done.has(digest))) continue;
        unwritten.delete(experiment);
        yield { phase: 'written', page: await writeReport(lab, experiment) };
      }
      const left = stages.filter(({ digest }) => !done.has(digest) && !failed.has(digest));
      const ready = left.filter(({ needs }) => needs.every((digest) => done.has(digest)));
      if (ready.length === 0) break;

      const taken = takeFirst(lab, ready);
      if (!taken) {
        yield { phase: 'waiting' };
        await setTimeout(POLL_MS);
        continue;
      }
      const { stage, release } = taken;
      try {
        // Another process may have ended it just before it was taken.
        if (!selectDone(lab.reader).has(stage.digest)) yield* carryOut(lab, stage, request.runtime, left.length);
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        failed.add(stage.digest);
        yield { phase: 'failed', stage, problem: error };
      } finally {
        release();
      }
    }
  } finally {
    lab.close();
  }
  if (unwritten.size > 0) throw experimentProblems.experimentsUnfinished([...unwritten].map(({ name }) => name));
}

function takeFirst(lab: Workspace, stages: Stage[]): { stage: Stage; release: () => void } | undefined {
  for (const stage of stages) {
    const release = tryStage(lab, stage.digest);
    if (release) return { stage, release };
  }
  return undefined;
}

async function* carryOut(
  lab: Workspace,
  stage: Stage,
  options: RuntimeOptions,
  left: number,
): AsyncGenerator<ExperimentEvent> {
  const { runStage } = await import('./stages.ts');
  const began = cpuSeconds();
  yield { phase: 'begun', stage, left };
  const result = yield* runStage(lab, stage, options);
  const seconds = cpuSeconds() - began;
  lab.write((db) => finishStage(db, stage.digest, result, seconds));
  yield { phase: 'done', stage, seconds };
}

async function writeReport(lab: Workspace, { plan, stages, folder }: Planned): Promise<string> {
  const results = new Map(stages.map(({ digest }) => [digest, selectResult(lab.reader, digest)]));
  const files = Object.entries(reportOf(plan, (digest) => results.get(digest)));
  await writeFiles(
    files.map(([file, text]) => ({ path: join(folder, file), content: [text] })),
    { overwrite: true, inputs: [] },
  );
  return join(folder, PAGE_FILE);
}

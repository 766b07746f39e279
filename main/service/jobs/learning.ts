// The jobs that make a model. Each keeps a checkpoint, and goes on from it when it is run again.
import type { Wording } from '../../contract/problem.ts';
import { recipeFileSchema } from '../../engine/training/recipe.ts';
import { selectRunNamed } from '../../store/runs.ts';
import type { Workspace } from '../../store/workspace.ts';
import { type AdaptProgress, runAdaption } from '../adapt-run.ts';
import { discardRun } from '../adapt.ts';
import { removeModel } from '../models-manage.ts';
import { unfinishedNames } from '../models-unfinished.ts';
import { readSettings } from '../settings-file.ts';
import { trainModel } from '../train.ts';
import type { Bench, Task, TaskOf } from './tasks.ts';

export async function runAdapt({ runId }: TaskOf<'adapt'>, { workspace, runtime, breathe }: Bench): Promise<void> {
  let records = 0;
  for await (const event of runAdaption(workspace, runId, await runtime())) {
    if (event.summary) records += 1;
    await breathe({ fraction: event.fraction, step: stepOf(event), records });
  }
}

function stepOf({ phase, iteration }: AdaptProgress): Wording {
  switch (phase) {
    case 'discovering':
      return { en: 'Looking for the text’s own words', zh: '正在寻找文中特有的词' };
    case 'labelling':
      return { en: `Iteration ${iteration}: reading the text`, zh: `第 ${iteration} 轮：正在通读文本` };
    case 'counting':
    case 'done':
      return { en: 'Counting the words that it learned', zh: '正在统计学到的词' };
    default:
      return {
        en: `Iteration ${iteration}: learning from the chosen sentences`,
        zh: `第 ${iteration} 轮：正在学习选出的句子`,
      };
  }
}

export async function runTraining(
  { recipe, ...task }: TaskOf<'train'>,
  { workspace, runtime, signal, breathe }: Bench,
): Promise<void> {
  const request = {
    ...task,
    ...(await runtime()),
    signal,
    resume: true,
    recipe: recipe ? await readSettings(recipeFileSchema, recipe) : undefined,
  };
  for await (const { step, steps } of trainModel(workspace, request)) {
    await breathe({
      fraction: step / steps,
      step: { en: `Step ${step} of ${steps}`, zh: `第 ${step} 步，共 ${steps} 步` },
    });
  }
}

/** Removes the checkpoint of a job that is cancelled. Other kinds of job keep none. */
export function discardLearning(workspace: Workspace, task: Task): void {
  if (task.kind === 'adapt') discardRun(workspace, task.runId);
  if (
    task.kind === 'train' &&
    unfinishedNames(workspace).includes(task.name) &&
    !selectRunNamed(workspace.reader, task.name)
  ) {
    removeModel(workspace, task.name);
  }
}

import { recipeFileSchema } from '../../engine/training/recipe.ts';
import { selectRunNamed } from '../../store/runs.ts';
import type { Workspace } from '../../store/workspace.ts';
import type { JobContext, TaskOf } from '../jobs/tasks.ts';
import { removeModel } from '../models/manage.ts';
import { unfinishedNames } from '../models/unfinished.ts';
import { readSettings } from './settings-file.ts';
import { trainModel } from './train.ts';

export async function runTraining(
  { recipe, ...task }: TaskOf<'train'>,
  { workspace, runtime, signal, yieldProgress }: JobContext,
): Promise<void> {
  const request = {
    ...task,
    ...(await runtime()),
    signal,
    resume: true,
    recipe: recipe ? await readSettings(recipeFileSchema, recipe) : undefined,
  };
  for await (const { step, steps } of trainModel(workspace, request)) {
    await yieldProgress({
      fraction: step / steps,
      step: { en: `Step ${step} of ${steps}`, zh: `第 ${step} 步，共 ${steps} 步` },
    });
  }
}

/** Removes a cancelled training's checkpoint, unless an adaption has taken the name since. */
export function discardTraining(workspace: Workspace, name: string): void {
  if (unfinishedNames(workspace).includes(name) && !selectRunNamed(workspace.reader, name))
    removeModel(workspace, name);
}

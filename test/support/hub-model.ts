// A model that builds on an encoder from the stand-in hub, exported as a colleague would send it.
import { join } from 'node:path';
import { exportModel } from '../../main/service/models/manage.ts';
import { trainModel } from '../../main/service/training/train.ts';
import { HUB_ID, serveHub } from './hub.ts';
import { scratchFolder } from './texts.ts';
import { writeBert } from './tiny-bert.ts';
import { RECIPE, TEXTS } from './tiny-model.ts';
import { drain, scratchWorkspace, TRAINING } from './tiny-workspace.ts';

export const QUICK_RECIPE = { ...RECIPE, fineTune: false, epochs: 1, leastSteps: 2 };

export async function bertOnHub() {
  const bert = writeBert({ tokens: ['[UNK]', '[CLS]', '[SEP]', ...new Set(TEXTS.join(''))] });
  return { bert, hub: await serveHub(bert) };
}

export async function exportedHubModel() {
  const { bert, hub } = await bertOnHub();
  const [workspace, exported] = [scratchWorkspace(), join(scratchFolder(), '大.jianjin')];
  await drain(trainModel(workspace, { ...TRAINING, recipe: QUICK_RECIPE, encoder: HUB_ID, mirror: hub.url }));
  await exportModel(workspace, TRAINING.name, exported);
  return { bert, hub, exported };
}

import { z } from 'zod';
import { settingsSchema } from '../../engine/adaption/settings.ts';
import type { DiscoveryReport, IterationReport, SelectedSentence } from '../models.ts';
import type { Gain } from '../results.ts';
import { call, id, name, page } from './parts.ts';

const adaption = z.object({ bookIds: z.array(id).min(1), base: name, settings: settingsSchema });
const run = z.object({ runId: id });

export const adaptionCalls = {
  /** In seconds. */
  estimateAdaption: call('service', 'nothing', adaption).answers<number>(),
  /** The new run's id. */
  startAdaption: call('reading', 'jobs', adaption.extend({ name })).answers<number>(),
  resumeAdaption: call('service', 'jobs', run),
  discovery: call('service', 'nothing', run).answers<DiscoveryReport | null>(),
  iterations: call('service', 'nothing', run).answers<IterationReport[]>(),
  gains: call('service', 'nothing', run).answers<Gain[]>(),
  selections: call('service', 'nothing', run.extend({ iteration: id, ...page })).answers<SelectedSentence[]>(),
};

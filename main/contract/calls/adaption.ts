import { z } from 'zod';
import { settingsSchema } from '../../engine/adaption/settings.ts';
import type { TaughtOrigin } from '../../engine/packs/manifest.ts';
import type { DiscoveryReport, IterationReport, SelectedSentence } from '../models.ts';
import type { Gain } from '../results.ts';
import { call, encoding, handle, id, name, offset, page } from './parts.ts';

const adaption = z.object({ bookIds: z.array(id).min(1), base: name, settings: settingsSchema });
/** The checked sentences to learn the user's standard from: gold files, and with `ownChecked` the books' own. */
const teaching = { gold: z.array(z.object({ handle, encoding })).optional(), ownChecked: z.boolean().optional() };
const run = z.object({ runId: id });

export const adaptionCalls = {
  /** In seconds. */
  estimateAdaption: call('service', 'nothing', adaption.extend({ checkedWords: offset.optional() })).answers<number>(),
  checkedInBooks: call('reading', 'nothing', adaption.pick({ bookIds: true })).answers<TaughtOrigin['corpora']>(),
  /** The new run's id. */
  startAdaption: call('reading', 'jobs', adaption.extend({ name, ...teaching })).answers<number>(),
  resumeAdaption: call('service', 'jobs', run),
  discovery: call('service', 'nothing', run).answers<DiscoveryReport | null>(),
  iterations: call('service', 'nothing', run).answers<IterationReport[]>(),
  gains: call('service', 'nothing', run).answers<Gain[]>(),
  selections: call('service', 'nothing', run.extend({ iteration: id, ...page })).answers<SelectedSentence[]>(),
};

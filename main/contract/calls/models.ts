import { z } from 'zod';
import type { DomainProfile } from '../models.ts';
import { call, handle, name } from './parts.ts';

const model = z.object({ model: name });
const download = model.extend({ mirror: name.optional(), folder: handle.optional() });

export const modelCalls = {
  renameModel: call('service', 'overview', model.extend({ name })),
  removeModel: call('service', 'overview', model),
  exportModel: call('reading', 'nothing', model.extend({ destination: handle, withCorpus: z.boolean().optional() })),
  /** The name that it was given. */
  importModel: call('reading', 'overview', z.object({ handle })).answers<string>(),
  domains: call('reading', 'nothing', model).answers<DomainProfile[]>(),
  startDownload: call('service', 'jobs', download).answers<number>(),
  removeEncoder: call('service', 'overview', z.object({ key: name })),
};

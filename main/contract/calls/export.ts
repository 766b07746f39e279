import { z } from 'zod';
import { FORMATS } from '../../engine/formats/writers.ts';
import type { DestinationHandle } from '../host.ts';
import type { BatchReport } from '../jobs.ts';
import type { Wording } from '../problem.ts';
import { book, byId, call, choice, encoding, handle, page, reading } from './parts.ts';

const output = z.object({
  destination: handle,
  format: z.enum(FORMATS),
  separator: z.enum(['_', '/']),
  byChapter: z.boolean(),
  overwrite: z.boolean(),
  metadata: handle.optional(),
});
const batch = choice.extend({ handles: z.array(handle).min(1), encoding, output });

export const exportCalls = {
  exportName: call('service', 'nothing', book.extend({ format: output.shape.format })).answers<string>(),
  describeMethod: call('reading', 'nothing', reading).answers<Wording>(),
  startExport: call('service', 'jobs', reading.extend({ output })).answers<number>(),
  exportWarnings: call('service', 'nothing', byId).answers<Wording[]>(),
  startBatch: call('service', 'jobs', batch).answers<number>(),
  batchReport: call('service', 'nothing', byId.extend(page)).answers<BatchReport>(),
  jobDestination: call('service', 'nothing', byId).answers<DestinationHandle>(),
};

export type Output = z.infer<typeof output>;

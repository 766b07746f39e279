// What every screen shows, and the jobs in it.
import { z } from 'zod';
import type { Overview } from '../api.ts';
import { byId, call } from './parts.ts';

export const overviewCalls = {
  overview: call(
    'service',
    'nothing',
    z.object({ booksStamp: z.string().optional() }).or(z.void()),
  ).answers<Overview>(),
  pauseJob: call('service', 'jobs', byId),
  resumeJob: call('service', 'jobs', byId),
  removeJob: call('service', 'jobs', byId),
};

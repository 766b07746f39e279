import { z } from 'zod';
import type { Comparison, CorpusPreview, Evaluation } from '../results.ts';
import { book, byId, call, choice, encoding, handle, name } from './parts.ts';

const comparison = book.extend({ model: name, domains: z.array(name).min(2) });
const evaluation = z.object({ gold: handle, encoding, choices: z.array(choice).min(1), subject: name });

export const evaluationCalls = {
  startComparison: call('service', 'jobs', comparison).answers<number>(),
  comparison: call('service', 'nothing', byId).answers<Comparison & { outdated: boolean }>(),
  previewCorpus: call('reading', 'nothing', z.object({ handle, encoding })).answers<CorpusPreview>(),
  startEvaluation: call('service', 'jobs', evaluation).answers<number>(),
  evaluation: call('service', 'nothing', byId).answers<Evaluation>(),
};

import { basename } from 'node:path';
import type { evaluationCalls } from '../../contract/calls/evaluation.ts';
import { subjects } from '../../contract/jobs.ts';
import { parseCorpus, previewOf } from '../../engine/formats/corpus.ts';
import { readBytes } from '../../engine/formats/read/bytes.ts';
import { findBook } from '../books/books.ts';
import { findModel } from '../models/models.ts';
import type { Handlers } from '../rpc/context.ts';
import { comparisonBasis } from './comparison.ts';

export const evaluationHandlers: Handlers<typeof evaluationCalls> = {
  startComparison(request, { workspace, queue }) {
    const subject = subjects.comparison(findModel(workspace, request.model).checksum, request.bookId, request.domains);
    return queue.add({ kind: 'compare', ...request }, findBook(workspace, request.bookId).name, subject);
  },
  comparison({ id }, { workspace, queue }) {
    const result = queue.resultOf(id, 'compare');
    return { ...result, outdated: result.basis !== comparisonBasis(workspace, queue.taskOf(id, 'compare').bookId) };
  },
  async previewCorpus({ handle, encoding }, { handles }) {
    const path = await handles.sourcePath(handle);
    return previewOf(parseCorpus(await readBytes(path), basename(path), { encoding }));
  },
  async startEvaluation({ gold, subject, ...request }, { handles, queue }) {
    const path = await handles.sourcePath(gold);
    return queue.add({ kind: 'evaluate', ...request, gold: path }, basename(path), subject);
  },
  evaluation: ({ id }, { queue }) => queue.resultOf(id, 'evaluate'),
};

import type { countCalls } from '../../contract/calls/counts.ts';
import type { Paged } from '../../contract/counts.ts';
import type { Workspace } from '../../store/workspace.ts';
import { indexingJob } from '../jobs/indexing-jobs.ts';
import type { Handlers } from '../rpc/context.ts';
import { catchUp } from './catch-up.ts';
import { collocates } from './collocates.ts';
import { concordance, hitCount } from './concordance.ts';
import { chapterTable, dispersion } from './distribution.ts';
import { frequencies, keywords } from './frequencies.ts';
import { indexState } from './indexing.ts';
import { otherCuts } from './other-cuts.ts';
import { otherScript } from './other-script.ts';
import { removeGroup, removeSubcorpus, saveGroup, saveSubcorpus } from './saved.ts';
import { listSubcorpora } from './subcorpora.ts';
import { exportTable } from './table-export.ts';

export function paged<Question, Counted extends { rows: unknown[] }>(
  count: (workspace: Workspace, question: Question) => Counted,
) {
  return (
    request: Question & { offset: number; limit: number },
    { workspace }: { workspace: Workspace },
  ): Paged<Counted> => {
    const table = workspace.read(() => count(workspace, request));
    return {
      ...table,
      rows: table.rows.slice(request.offset, request.offset + request.limit),
      total: table.rows.length,
    };
  };
}

export const countHandlers: Handlers<typeof countCalls> = {
  indexState({ bookIds, ...choice }, { workspace }) {
    const states = bookIds.map((id) => indexState(workspace, id, choice));
    return (['unfinished', 'outdated'] as const).find((state) => states.includes(state)) ?? 'current';
  },
  catchUpIndexes: (request, { workspace, taggers }) => catchUp(workspace, taggers, request),
  async startIndexing(request, { workspace, queue }) {
    const [task, title, subject] = indexingJob(workspace, request);
    const pending = queue.pending(subject);
    if (pending) return queue.resume(pending.id);
    await queue.add(task, title, subject);
  },

  subcorpora: (_, { workspace }) => listSubcorpora(workspace),
  saveSubcorpus: (request, { workspace }) => saveSubcorpus(workspace, request),
  removeSubcorpus: ({ id }, { workspace }) => removeSubcorpus(workspace, id),
  saveGroup: (request, { workspace }) => saveGroup(workspace, request),
  removeGroup: ({ id }, { workspace }) => removeGroup(workspace, id),

  frequencies: (request, { workspace }) => workspace.read(() => frequencies(workspace, request, request)),
  keywords: (request, { workspace }) => workspace.read(() => keywords(workspace, request, request)),
  chapterTable: paged(chapterTable),
  collocates: (request, { workspace }) => workspace.read(() => collocates(workspace, request, request)),
  otherCuts: paged(otherCuts),
  dispersion: (request, { workspace }) => workspace.read(() => dispersion(workspace, request)),
  hitCount: (request, { workspace }) => workspace.read(() => hitCount(workspace, request)),
  concordance: (request, { workspace }) => workspace.read(() => concordance(workspace, request, request)),
  otherScript: (request, { workspace }) => workspace.read(() => otherScript(workspace, request)),
  exportTable: ({ question, format, destination }, { workspace, handles }) =>
    exportTable(workspace, question, format, () => handles.destinationPath(destination)),
};

import type { countRequests } from '../../contract/count-requests.ts';
import { subjects } from '../../contract/jobs.ts';
import { deleteSubcorpus } from '../../store/subcorpora.ts';
import { deleteGroup } from '../../store/word-groups.ts';
import { findBook } from '../books.ts';
import { saveGroup } from '../counting/groups.ts';
import { indexState } from '../counting/indexing.ts';
import { saveSubcorpus } from '../counting/subcorpora.ts';
import { findModel } from '../models.ts';
import type { Context, Handlers } from './handlers.ts';

export function countHandlers({ workspace, places, counting, queue }: Context): Handlers<keyof typeof countRequests> {
  return {
    indexState({ bookIds, ...choice }) {
      const states = bookIds.map((id) => indexState(workspace, id, choice));
      return (['unfinished', 'outdated'] as const).find((state) => states.includes(state)) ?? 'current';
    },
    async startIndexing(request) {
      const subject = subjects.index(findModel(workspace, request.model).checksum, request.domain, request.bookIds);
      const pending = queue.list().find((job) => job.subject === subject && job.state !== 'done');
      if (pending) return queue.resume(pending.id);
      const title = request.bookIds.map((id) => findBook(workspace, id).name).join(', ');
      await queue.add({ kind: 'index', ...request }, title, subject);
    },

    saveSubcorpus: (request) => saveSubcorpus(workspace, request),
    removeSubcorpus: ({ id }) => workspace.write((db) => deleteSubcorpus(db, id)),
    saveGroup: (request) => saveGroup(workspace, request),
    removeGroup: ({ id }) => workspace.write((db) => deleteGroup(db, id)),

    frequencies: (request) => counting.remote.frequencies(request),
    keywords: (request) => counting.remote.keywords(request),
    chapterTable: (request) => counting.remote.chapterTable(request),
    dispersion: (request) => counting.remote.dispersion(request),
    hitCount: (request) => counting.remote.hitCount(request),
    concordance: (request) => counting.remote.concordance(request),
    collocates: (request) => counting.remote.collocates(request),
    otherCuts: (request) => counting.remote.otherCuts(request),
    exportTable: async (request) =>
      counting.remote.exportTable(request, await places.destinationPath(request.destination)),
  };
}

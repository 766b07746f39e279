import type { adaptionCalls } from '../../contract/calls/adaption.ts';
import { subjects } from '../../contract/jobs.ts';
import { estimateSeconds } from '../../engine/adaption/budget.ts';
import { appProblems } from '../../engine/errors/app.ts';
import { sizeOfCorpus } from '../../engine/training/source-corpus.ts';
import { hasCorrections } from '../../store/corrections.ts';
import { selectGains, selectRun } from '../../store/runs.ts';
import { findBook } from '../books/books.ts';
import { openPack } from '../models/models.ts';
import type { Contexts, Handlers } from '../rpc/context.ts';
import { checkedInBooks, checkedInFiles, requireCheckedInBooks } from './checked-corpora.ts';
import { listIterations, listSelections, reportDiscovery } from './history.ts';

async function enqueue(runId: number, { workspace, queue }: Contexts['counting']): Promise<number> {
  const run = selectRun(workspace.reader, runId);
  if (!run) throw appProblems.jobMissing();
  await queue.add({ kind: 'adapt', runId }, run.name, subjects.run(runId));
  return runId;
}

export const adaptionHandlers: Handlers<typeof adaptionCalls> = {
  estimateAdaption({ bookIds, base, settings, checkedWords }, { workspace }) {
    const characters = bookIds.reduce((sum, id) => sum + findBook(workspace, id).characters, 0);
    const size = { characters, hasCorrections: bookIds.some((id) => hasCorrections(workspace.reader, id)) };
    return estimateSeconds(size, settings, openPack(workspace, base).manifest.architecture, checkedWords);
  },
  checkedInBooks: ({ bookIds }, { workspace }) => checkedInBooks(workspace, bookIds).map(sizeOfCorpus),
  async startAdaption({ bookIds, gold = [], ownChecked, ...request }, context) {
    const { startAdaption } = await import('./start.ts');
    const { workspace, handles } = context;
    const checked = ownChecked ? requireCheckedInBooks(workspace, bookIds) : [];
    for (const { handle, encoding } of gold)
      checked.push(...(await checkedInFiles([await handles.sourcePath(handle)], { encoding })));
    return enqueue(startAdaption(workspace, { ...request, checked }, bookIds), context);
  },
  resumeAdaption: ({ runId }, context) => enqueue(runId, context),
  discovery: ({ runId }, { workspace }) => reportDiscovery(workspace, runId),
  iterations: ({ runId }, { workspace }) => listIterations(workspace, runId),
  gains: ({ runId }, { workspace }) => selectGains(workspace.reader, runId),
  selections: ({ runId, iteration, offset, limit }, { workspace }) =>
    listSelections(workspace, runId, iteration, offset, limit),
};

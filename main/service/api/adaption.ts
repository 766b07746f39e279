import { subjects } from '../../contract/jobs.ts';
import { estimateSeconds } from '../../engine/adaption/budget.ts';
import { appProblems } from '../../engine/errors/app.ts';
import { selectGains, selectRun } from '../../store/runs.ts';
import { findBook } from '../books.ts';
import { openPack } from '../models.ts';
import { listIterations, listSelections } from '../reading/runs.ts';
import type { Context, Handlers } from './handlers.ts';

type Methods = 'estimateAdaption' | 'startAdaption' | 'resumeAdaption' | 'iterations' | 'gains' | 'selections';

export function adaptionHandlers({ workspace, reading, queue }: Context): Handlers<Methods> {
  async function enqueue(runId: number): Promise<number> {
    const run = selectRun(workspace.reader, runId);
    if (!run) throw appProblems.jobMissing();
    await queue.add({ kind: 'adapt', runId }, run.name, subjects.run(runId));
    return runId;
  }

  return {
    estimateAdaption: ({ bookIds, base, settings }) =>
      estimateSeconds(
        bookIds.reduce((sum, id) => sum + findBook(workspace, id).characters, 0),
        settings,
        openPack(workspace, base).manifest.architecture,
      ),
    startAdaption: async (request) => enqueue(await reading.remote.recordRun(request)),
    resumeAdaption: ({ runId }) => enqueue(runId),
    iterations: ({ runId }) => listIterations(workspace, runId),
    gains: ({ runId }) => selectGains(workspace.reader, runId),
    selections: ({ runId, iteration, offset, limit }) => listSelections(workspace, runId, iteration, offset, limit),
  };
}

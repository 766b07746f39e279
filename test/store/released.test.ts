import { expect, test } from 'vitest';
import { RELEASED, releasedWorkspace, resultsOf } from '../support/released-workspace.ts';
import { connect } from '../support/service.ts';

const PAGE = { offset: 0, limit: 100 };

test('a workspace of the first release opens whole, gives its exports and counts, and resumes its run', async () => {
  const service = await connect(releasedWorkspace());
  const { api } = service;
  const { books, subcorpora, groups, runs, jobs, models } = RELEASED;
  const overview = await api.overview();
  expect(overview).toMatchObject({ books, subcorpora, groups, runs, jobs, unreadable: [] });
  expect(overview.models.filter(({ shipped }) => !shipped)).toMatchObject(models);

  expect(await api.chapters({ bookId: 1 })).toMatchObject(RELEASED.chapters);
  expect((await api.passages({ bookId: 1 })).filter(({ excluded }) => excluded)).toMatchObject(RELEASED.excluded);
  const corrections = RELEASED.corrections.map(({ id, text, pins, places }) => ({
    id,
    text,
    correctedWords: pins,
    sites: places,
  }));
  // The last had been undone, and can still be redone.
  for (const [direction, made] of [
    ['redo', 4],
    ['undo', 3],
    ['undo', 2],
    ['redo', 3],
  ]) {
    await api[direction]({});
    expect(await api.corrections({ bookId: 1 })).toEqual(corrections.slice(0, made));
  }
  expect((await api.dictionary({ search: '', ...PAGE })).entries).toMatchObject(RELEASED.dictionary);
  expect(await api.learnedWords({ model: '故事', search: '', ...PAGE })).toMatchObject(RELEASED.learned);
  expect(await api.iterations({ runId: 1 })).toMatchObject(RELEASED.iterations);
  expect(await api.selections({ runId: 1, iteration: 1, offset: 0, limit: 3 })).toMatchObject(RELEASED.selections);

  const idOf = (kind) => jobs.find((job) => job.kind === kind).id;
  const { id, ...evaluation } = RELEASED.evaluation;
  expect(await api.evaluation({ id })).toMatchObject(evaluation);
  expect(await api.batchReport({ id: idOf('batch'), ...PAGE })).toMatchObject(RELEASED.batch);
  expect(await api.comparison({ id: idOf('compare') })).toMatchObject({ domains: ['S', 'ST_2'], outdated: true });

  expect(await resultsOf(service)).toEqual({ exports: RELEASED.exports, counts: RELEASED.counts });

  const [checkpointed] = await api.iterations({ runId: 2 });
  await api.resumeJob({ id: idOf('adapt') });
  await service.idle();
  expect((await api.overview()).models).toContainEqual(expect.objectContaining({ name: '未完', base: 'tiny' }));
  expect((await api.iterations({ runId: 2 }))[0].losses).toEqual(checkpointed.losses);
});

// The stage is given fixed words: the tiny model is too small to discover any.
import { expect, test, vi } from 'vitest';
import { modelOf } from '../../../main/engine/packs/model.ts';
import { reportDiscovery } from '../../../main/service/adaption/history.ts';
import { runAdaption } from '../../../main/service/adaption/run.ts';
import { discardRun, startAdaptionOf } from '../../../main/service/adaption/start.ts';
import { readBook } from '../../../main/service/books/books.ts';
import { describeMethod } from '../../../main/service/export/method.ts';
import { withInputs } from '../../../main/service/jobs/inputs.ts';
import { findModel, learnedWords, listModels, openPack } from '../../../main/service/models/models.ts';
import { insertJob } from '../../../main/store/jobs.ts';
import { drain, useTinyWorkspace } from '../../support/tiny-workspace.ts';

const discoverWords = vi.hoisted(() =>
  vi.fn(async function* () {
    yield 0;
    return [{ word: '船工', symbols: '船工', tag: 'n', kind: 'person', count: 3 }];
  }),
);
vi.mock('../../../main/engine/discovery/discover.ts', () => ({ discoverWords }));

const tinyWorkspace = useTinyWorkspace();
const WORDS = [{ word: '船工', symbols: '船工', tag: 'n', kind: 'person', count: 3, iteration: 0, trusted: true }];

async function started(settings) {
  const { workspace, story } = tinyWorkspace();
  const request = { name: '故事', base: 'tiny', settings: { steps: 1, embedding: 2, ...settings } };
  const id = startAdaptionOf(workspace, request, [await readBook(story)]);
  const run = () => runAdaption(workspace, id, { threads: 1 });
  const discover = async () => {
    for await (const { phase } of run()) if (phase === 'discovered') break;
  };
  const adapted = () => listModels(workspace).models.flatMap(({ name, adaption }) => (adaption ? name : []));
  return { workspace, id, run, discover, adapted };
}

test('with no iteration the model is its base with the words, and its method says so', async () => {
  const { workspace, id, run, adapted } = await started({ iterations: 0 });
  expect((await drain(run())).map(({ phase }) => phase)).toEqual(['discovering', 'discovered', 'done']);
  expect(adapted()).toEqual(['故事']);
  expect(learnedWords(workspace, '故事')).toEqual(WORDS);
  const [base, made] = ['tiny', '故事'].map((name) => openPack(workspace, name));
  expect(made.bytes('weights').equals(base.bytes('weights'))).toBe(true);
  expect([...modelOf(made).learnedWords.keys()]).toEqual(['船工']);
  expect(reportDiscovery(workspace, id).groups).toEqual([
    { kind: 'person', total: 1, words: [{ word: '船工', count: 3 }] },
  ]);
  const method = describeMethod(workspace, 1, { model: findModel(workspace, '故事'), domain: 'S' });
  expect(method.en).toContain('none of the iterations');
  await expect(started({ iterations: 0, method: 'paper' })).rejects.toMatchObject({ code: 'methodNeedsIterations' });
});

test('the interim model is the one of no iterations, and gives way to the finished one', async () => {
  const short = await started({ iterations: 0 });
  await drain(short.run());
  const { workspace, id, run, discover, adapted } = await started({ iterations: 1, threshold: 0 });
  await discover();
  expect(reportDiscovery(workspace, id).interim).toBe('故事-words');
  expect(findModel(workspace, '故事-words').checksum).toBe(findModel(short.workspace, '故事').checksum);

  discoverWords.mockClear();
  await drain(run());
  expect(discoverWords).not.toHaveBeenCalled();
  expect(adapted()).toEqual(['故事']);
  expect(findModel(workspace, '故事').domains).toEqual(['S', 'ST_1']);
  expect(learnedWords(workspace, '故事').find(({ trusted }) => trusted)).toMatchObject({ kind: 'person' });
});

test('a run that selects no sentence keeps its words, and an interim model that a job has used stays', async () => {
  const { workspace, run, discover, adapted } = await started({ threshold: 1 });
  await discover();
  const task = withInputs(workspace, { kind: 'index', bookIds: [1], model: '故事-words', domain: 'S' });
  workspace.write((db) => insertJob(db, { kind: 'index', title: '', subject: '' }, task));
  await drain(run());
  expect(adapted().sort()).toEqual(['故事', '故事-words']);
  expect(learnedWords(workspace, '故事')).toEqual(WORDS);
});

test('cancelling a run removes its interim model', async () => {
  const { workspace, id, discover, adapted } = await started({});
  await discover();
  expect(adapted()).toEqual(['故事-words']);
  discardRun(workspace, id);
  expect(adapted()).toEqual([]);
});

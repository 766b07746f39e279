import { describeDomains } from '../../../main/service/models/weights.ts';
import '../../support/tiny-jieba.ts';
import { expect, test } from 'vitest';
import { everyRow } from '../../../main/engine/adaption/lessons.ts';
import { methodParagraph } from '../../../main/engine/formats/method-paragraph.ts';
import { adaptedParameters } from '../../../main/engine/network/counts.ts';
import { Tagger } from '../../../main/engine/tagging/tagger.ts';
import { inventoryOf } from '../../../main/engine/training/first-model.ts';
import { runAdaption } from '../../../main/service/adaption/run.ts';
import { openSnapshot } from '../../../main/service/adaption/snapshot.ts';
import { startAdaptionOf } from '../../../main/service/adaption/start.ts';
import { readBook } from '../../../main/service/books/books.ts';
import { bookProvenance } from '../../../main/service/export/method.ts';
import { findModel, openPack, openTagger } from '../../../main/service/models/models.ts';
import { trainModel } from '../../../main/service/training/train.ts';
import { selectIterations, selectSelections } from '../../../main/store/runs-iterations.ts';
import { EXAMPLES, GIVEN_RECIPE, GOLD, RECIPE, TEXTS } from '../../support/tiny-model.ts';
import { drain, STORY, TRAINING, useTinyWorkspace } from '../../support/tiny-workspace.ts';

const tinyWorkspace = useTinyWorkspace();
const SETTINGS = { method: 'iterative', sentences: 12, iterations: 2, steps: 3, embedding: 3, learningRate: 0.002 };
const ONE = { threads: 1 };

async function bench() {
  const { workspace, story } = tinyWorkspace();
  const books = [await readBook(story)];
  const start = (name, settings, base = 'tiny') =>
    startAdaptionOf(workspace, { name, base, settings: { ...SETTINGS, ...settings } }, books);
  const adapt = async (...request) => {
    const id = start(...request);
    return { id, events: await drain(runAdaption(workspace, id, ONE)) };
  };
  return { workspace, start, adapt };
}

async function tagged(tagger, texts = TEXTS) {
  return tagger.tag(texts).finally(() => tagger.close());
}

test.each([
  ['vanilla', ['major'], ['adapters']],
  ['pgn', ['major'], ['generator', 'domains']],
  ['var', ['auxiliary', 'adversarial'], ['adapters', 'domains', 'mean', 'sampleNorm']],
])('a %s network adapts by %j, and its pack keeps %j', async (network, losses, parts) => {
  const { workspace, adapt } = await bench();
  const { id } = await adapt('故事', { network });
  expect(Object.keys(selectIterations(workspace.reader, id)[1].losses)).toEqual(losses);

  const pack = openPack(workspace, '故事');
  const kept = new Set(Object.keys(pack.read('weights')).map((name) => name.split('.')[0]));
  expect(kept).toEqual(new Set(['encoder', 'lexicon', 'lstm', 'emission', 'transitions', ...parts]));
  const { architecture, adaption } = pack.manifest;
  const domains = { network, types: 3, embedding: 3 };
  expect(adaption.parameters).toBe(adaptedParameters(architecture, inventoryOf(pack.manifest), domains));
  const size = network === 'vanilla' ? 0 : 3;
  expect(describeDomains(workspace, '故事').map(({ embedding }) => embedding.length)).toEqual([size, size, size]);

  const read = async (choice, texts) =>
    tagged(await openTagger(workspace, { ...ONE, model: '故事', ...choice }), texts);
  const batched = await read({});
  expect(batched.map(({ tokens }) => tokens)).toMatchObject(GOLD);
  const [{ logProbability }] = batched;
  expect((await read({}, TEXTS.slice(0, 1)))[0].logProbability).toBeCloseTo(logProbability, 5);
  expect((await read({ model: 'tiny' }))[0].logProbability).not.toBe(logProbability);
  expect((await read({ domain: 'ST_1' }))[0].logProbability === logProbability).toBe(network === 'vanilla');

  const { en, zh } = methodParagraph(
    bookProvenance(workspace, 1, { model: findModel(workspace, '故事'), domain: 'S' }),
  );
  for (const paragraph of [en, zh]) expect(paragraph).toMatch(new RegExp(`iterative.*network=${network}`));
});

test('self-training is the first round of iterative self-training, which takes the likeliest sentences', async () => {
  const { workspace, adapt } = await bench();
  const [once, again] = [await adapt('一', { method: 'self-training' }), await adapt('二', { sentences: 1000 })];
  expect(findModel(workspace, '一')).toMatchObject({ domains: ['S', 'ST_1'], adaption: { network: 'vanilla' } });
  const [few, all] = [once, again].map(({ id }) =>
    selectSelections(workspace.reader, id, 1)
      .map(({ logProbability }) => logProbability)
      .sort((a, b) => b - a),
  );
  expect(all).toHaveLength(STORY.split('\n').length);
  expect(few).toEqual(all.slice(0, 12));
  const [{ oovProfile, chosen }] = selectIterations(workspace.reader, again.id);
  expect(oovProfile.reduce((sum, count) => sum + count)).toBe(chosen);
});

test('one training gives both branches after every iteration, as the packs of either branch have them', async () => {
  const { workspace, start, adapt } = await bench();
  const id = start('pgn', { network: 'mixed' });
  expect(openSnapshot(workspace, id)).toBeUndefined();
  const seen = [];
  for await (const { phase } of runAdaption(workspace, id, ONE))
    if (phase === 'trained') seen.push(openSnapshot(workspace, id));
  expect(seen).toMatchObject([
    { iterations: 1, sentences: 12 },
    { iterations: 2, sentences: 24 },
  ]);
  expect(() => seen[0].model(2)).toThrow(/no domain type “ST_2”/);

  await adapt('var', { network: 'mixed', branch: 'var' });
  expect(findModel(workspace, 'var').variant).toEqual(['branch=var']);
  const sureness = async (tagger) => (await tagged(tagger, ['阿苇在山里等船。']))[0].logProbability;
  const saved = {};
  for (const model of ['pgn', 'var']) saved[model] = await sureness(await openTagger(workspace, { ...ONE, model }));
  for (const branch of ['pgn', 'var']) {
    const live = await sureness(new Tagger(seen[1].model(2, branch), ONE));
    // Weights are saved in half precision.
    expect(Math.abs(live - saved[branch])).toBeLessThan(0.2 * Math.abs(saved.pgn - saved.var));
  }
});

test("a network can learn from another run's selections, if that selected by the same rules", async () => {
  const { workspace, start, adapt } = await bench();
  const first = await adapt('一', {});
  const second = await adapt('二', { network: 'pgn', seed: 2, selectionsOf: '一' });
  expect(second.events.filter(({ phase }) => phase === 'labelling')).toEqual([]);
  const subdomainsOf = ({ id }) => [1, 2].map((iteration) => selectSelections(workspace.reader, id, iteration));
  expect(subdomainsOf(second)).toEqual(subdomainsOf(first));
  for (const settings of [{ selectionsOf: '三' }, { selectionsOf: '一', sentences: 5 }])
    expect(() => start('四', settings)).toThrow(/selections of/);
});

test('epochs pass over all of T_i, a sentence in each row', async () => {
  const { adapt } = await bench();
  const { events } = await adapt('故事', { steps: undefined, epochs: 1, batch: 4, schedule: 'constant' });
  const stepsIn = (i) => events.filter(({ phase, iteration }) => phase === 'training' && iteration === i).length;
  expect([1, 2].map(stepsIn)).toEqual([(16 + 12) / 4, (16 + 24) / 4]);

  const [a, b, c, d] = EXAMPLES;
  const rows = everyRow([a], { subdomains: [[b], [c]], corrected: [d] }, RECIPE.architecture);
  expect(rows).toMatchObject([a, b, c, d].map((example, i) => ({ domain: Math.min(i, 2), examples: [example] })));
});

test('a model without adapters adapts only as a vanilla network, and its exports say that it only segments', async () => {
  const { workspace, start, adapt } = await bench();
  const architecture = {
    ...GIVEN_RECIPE.architecture,
    layers: 0,
    adapters: 'none',
    features: 'none',
    output: 'softmax',
  };
  const recipe = { ...GIVEN_RECIPE, architecture, task: 'segmentation', steps: 20 };
  await drain(trainModel(workspace, { ...TRAINING, name: 'bilstm', recipe }));
  expect(() => start('故事', { network: 'pgn' }, 'bilstm')).toThrow(/--network vanilla/);
  await adapt('故事', { method: 'standard', threshold: 0 }, 'bilstm');
  const { en } = methodParagraph(bookProvenance(workspace, 1, { model: findModel(workspace, '故事'), domain: 'S' }));
  expect(en).toMatch(/was segmented with.*layers=0.*network=vanilla/);
});

test.each([
  ['onlyPaperDropsConditions', { method: 'standard', without: ['oov'] }],
  ['noSuchBranch', { network: 'pgn', branch: 'var' }],
  ['stepsOrEpochs', { epochs: 1 }],
])('settings that make no sense are refused as %s', async (code, settings) => {
  const { start } = await bench();
  expect(() => start('故事', settings)).toThrow(expect.objectContaining({ code }));
});

import '../../support/tiny-jieba.ts';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isEncoderWeight, isLanguageWeight, trains } from '../../../main/engine/network/parameters.ts';
import { countOf, only } from '../../../main/engine/network/weight-plan.ts';
import { mapValues } from '../../../main/engine/runtime/arrays.ts';
import { findModel, findModelFolder, openPack, openTagger } from '../../../main/service/models/models.ts';
import { trainModel } from '../../../main/service/training/train.ts';
import { GIVEN_RECIPE, GOLD, TEXTS } from '../../support/tiny-model.ts';
import { drain, TRAINING, useTinyWorkspace } from '../../support/tiny-workspace.ts';

const tinyWorkspace = useTinyWorkspace();

const PAPER = { features: 'none', decoding: 'viterbi' };
const BILSTM = { layers: 0, adapters: 'none', features: 'none', output: 'softmax' };
const BERT = { adapters: 'none', lstm: 0, features: 'none', output: 'softmax' };
const DICT = { ...BERT, features: 'places', language: 8 };
const WORDS = { task: 'segmentation', fineTune: true };

function requestFor(story, architecture, settings = {}) {
  const recipe = {
    ...GIVEN_RECIPE,
    architecture: { ...GIVEN_RECIPE.architecture, ...architecture },
    steps: 80,
    pretraining: { steps: 60, learningRate: 0.05 },
    ...settings,
  };
  const encoderFrom = architecture.layers === 0 ? undefined : 'tiny';
  return { ...TRAINING, name: 'variant', recipe, encoderFrom, raw: architecture.languageModels && [story] };
}

test.each([
  ['shared adapters', PAPER, {}],
  ['separate adapters', { ...PAPER, adapters: 'separate' }, {}],
  ['a fine-tuned encoder with a CRF', { ...PAPER, adapters: 'none', lstm: 0 }, { fineTune: true }],
  ['segmentation alone', PAPER, { task: 'segmentation' }],
  ['BiLSTM', BILSTM, WORDS],
  ['BiLSTM with 4 features', { ...BILSTM, features: 'places' }, WORDS],
  ['BiLSTM with 8 features', { ...BILSTM, features: 'ngrams' }, WORDS],
  ['BERT-CWS', BERT, WORDS],
  ['BERT-DICT-CWS', DICT, WORDS],
  ['BERT-DICT-COM-CWS', { ...DICT, languageModels: 'concatenated' }, WORDS],
  ['BERT-DICT-LM-CWS', { ...DICT, languageModels: 'gated' }, WORDS],
])('%s learns a small corpus, survives saving, and tags batched as singly', async (_, architecture, settings) => {
  const { workspace, story } = tinyWorkspace();
  const request = requestFor(story, architecture, settings);
  await drain(trainModel(workspace, request));

  const tagger = await openTagger(workspace, { model: 'variant', threads: 1 });
  const batched = await tagger.tag(TEXTS);
  const gold = GOLD.map((words) => words.map(({ word, tag }) => ({ word, tag: settings.task ? '' : tag })));
  expect(batched.map(({ tokens }) => tokens)).toMatchObject(gold);
  for (const i of [0, 4, 9])
    expect((await tagger.tag([TEXTS[i]]))[0].logProbability).toBeCloseTo(batched[i].logProbability, 5);
  await tagger.close();

  const pack = openPack(workspace, 'variant');
  const [weights, donor] = [pack.read('weights'), openPack(workspace, 'tiny').read('weights')];
  const { fineTune = false } = settings;
  expect(pack.manifest.training.parameters).toBe(countOf(only(weights, trains(pack.manifest.architecture, fineTune))));
  expect(String(weights['encoder.symbols'].data) === String(donor['encoder.symbols'].data)).toBe(!fineTune);
  expect(weights.transitions.data.every((value) => value === 0)).toBe(architecture.output === 'softmax');
  expect(Object.keys(weights).filter((name) => /^(encoder\.lexicon|guess)\./.test(name))).toEqual([]);
  const longest = Math.max(0, ...pack.read('generalLexicon').list.words.map(({ length }) => length));
  expect(longest).toBe({ none: 0, places: 6, ngrams: 2 }[architecture.features]);

  const card = readFileSync(join(findModelFolder(workspace, 'variant'), 'README.md'), 'utf8');
  for (const key of ['features', 'adapters', 'output', 'languageModels'].filter((key) => key in architecture))
    expect(card).toContain(`${key}=${architecture[key]}`);
  expect(/came from tiny .* (frozen|fine-tuned)/.exec(card)?.[1]).toBe(
    request.encoderFrom && (fineTune ? 'fine-tuned' : 'frozen'),
  );
});

test('language models learn first, stay as they are afterwards, and resume in either stage', async () => {
  const { workspace, story } = tinyWorkspace();
  const gated = requestFor(story, { ...DICT, languageModels: 'gated' }, { ...WORDS, steps: 6 });
  const events = await drain(trainModel(workspace, gated));
  expect(events.map(({ steps }) => steps)).toEqual(Array(67).fill(66));
  expect(events[59].loss).toBeLessThan(0.6 * events[0].loss);

  const broken = { ...gated, name: 'broken', resume: true };
  for (const stop of [10, 60, 63]) for await (const { step } of trainModel(workspace, broken)) if (step === stop) break;
  expect((await drain(trainModel(workspace, broken)))[0].step).toBe(64);
  expect(findModel(workspace, 'broken').checksum).toBe(findModel(workspace, 'variant').checksum);

  const joined = requestFor(story, { ...DICT, languageModels: 'concatenated' }, { ...WORDS, steps: 2 });
  await drain(trainModel(workspace, { ...joined, name: 'joined' }));
  const languageOf = (name) => only(openPack(workspace, name).read('weights'), isLanguageWeight);
  expect(languageOf('joined')).toEqual(languageOf('variant'));
});

test('an encoder that keeps its lexicon input is taken just as it is', async () => {
  const { workspace, story } = tinyWorkspace();
  await drain(trainModel(workspace, requestFor(story, {}, { steps: 1, packed: false, schedule: 'constant' })));
  const encoderOf = (name) =>
    mapValues(only(openPack(workspace, name).read('weights'), isEncoderWeight), ({ data }) => data.join());
  expect(encoderOf('variant')).toEqual(encoderOf('tiny'));
});

test("an encoder's terms pass on, beside any that the recipe gives", async () => {
  const { workspace, story } = tinyWorkspace();
  const train = async (name, encoderFrom, terms) => {
    await drain(trainModel(workspace, { ...requestFor(story, {}, { steps: 1, terms }), name, encoderFrom }));
    return findModel(workspace, name).terms;
  };
  const first = await train('first', 'tiny', 'Not for sale.');
  expect(first).toContain('Not for sale.');
  expect(await train('second', 'first', 'Cite us.')).toBe(`${first} Cite us.`);
});

test.each([
  ['adaptersNeedLayers', { layers: 0 }, {}],
  ['languageModelsNeedText', { languageModels: 'gated' }, { raw: [] }],
  ['textNeedsLanguageModels', {}, { raw: [TRAINING.dev] }],
  ['nothingToFreeze', {}, { encoderFrom: undefined, recipe: { fineTune: false } }],
  ['noCompactEncoder', {}, { encoderFrom: 'pku-large' }],
  ['recipeMisfitsBert', { layers: 3 }, {}],
  ['badSettings', { heads: 5 }, {}],
])('a recipe that makes no sense is refused as %s', async (code, architecture, changes) => {
  const { workspace, story } = tinyWorkspace();
  await expect(drain(trainModel(workspace, { ...requestFor(story, architecture), ...changes }))).rejects.toMatchObject({
    code,
  });
});

import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isEncoderWeight } from '../../../main/engine/network/parameters.ts';
import { runAdaption } from '../../../main/service/adaption/run.ts';
import { startAdaptionOf } from '../../../main/service/adaption/start.ts';
import { readBook } from '../../../main/service/books/books.ts';
import { encoderPath } from '../../../main/service/models/encoders/encoders.ts';
import { openPack, openTagger } from '../../../main/service/models/models.ts';
import { trainModel } from '../../../main/service/training/train.ts';
import { writeBert } from '../../support/tiny-bert.ts';
import { GOLD, RECIPE, TEXTS } from '../../support/tiny-model.ts';
import { drain, scratchWorkspace, STORY, TRAINING } from '../../support/tiny-workspace.ts';

const tokens = ['[UNK]', '[CLS]', '[SEP]', ',', '##船', ...new Set(TEXTS.join(''))];

test('a model learns on a frozen BERT, adapts, and keeps that BERT out of its packs', async () => {
  const workspace = scratchWorkspace();
  const events = await drain(
    trainModel(workspace, { ...TRAINING, recipe: { ...RECIPE, fineTune: false }, encoder: writeBert({ tokens }) }),
  );
  expect(events.at(-1).dev.pos.f1).toBe(100);

  const book = await readBook({ name: '故事.txt', bytes: Buffer.from(STORY) });
  const settings = { iterations: 1, steps: 2, embedding: 2 };
  await drain(runAdaption(workspace, startAdaptionOf(workspace, { name: '故事', base: 'tiny', settings }, [book])));
  const tagged = [];
  for (const model of ['tiny', '故事']) {
    expect(Object.keys(openPack(workspace, model).read('weights')).filter(isEncoderWeight)).toEqual([]);
    const [{ tokens }] = await (await openTagger(workspace, { model })).tag(TEXTS);
    tagged.push(tokens.map(({ word, tag }) => word + tag));
  }
  expect(tagged[1]).toEqual(tagged[0]);

  // The view folds both commas into one symbol, and the corpus writes the wide one.
  const { encoder } = openPack(workspace, 'tiny').manifest;
  expect(encoder.tokens.split(' ').filter((token) => /[,，]/.test(token))).toEqual(['，']);
  appendFileSync(join(encoderPath(workspace, encoder), 'vocab.txt'), '\n');
  // A cached graph has the weights that were checked, and doesn't read the encoder again.
  await expect(openTagger(workspace, { model: 'tiny', uncached: true })).rejects.toMatchObject({
    code: 'encoderAltered',
  });
});

test('a training goes on from a model on a frozen BERT, which stays out of the pack', async () => {
  const workspace = scratchWorkspace();
  const recipe = { ...RECIPE, fineTune: false, steps: 60 };
  const first = await drain(trainModel(workspace, { ...TRAINING, recipe, encoder: writeBert({ tokens }) }));
  const second = await drain(trainModel(workspace, { ...TRAINING, name: 'more', from: 'tiny', recipe: { steps: 2 } }));
  expect(second[0].loss).toBeLessThan(first[0].loss / 2);
  const [before, after] = ['tiny', 'more'].map((name) => openPack(workspace, name));
  expect(after.manifest.encoder).toEqual(before.manifest.encoder);
  expect(Object.keys(after.read('weights')).filter(isEncoderWeight)).toEqual([]);
});

test('a fine-tuned BERT is held in the pack, which then needs no other', async () => {
  const workspace = scratchWorkspace();
  const folder = writeBert({ tokens });
  const architecture = { ...RECIPE.architecture, adapters: 'none', lstm: 0, features: 'none' };
  const recipe = { architecture, fineTune: true, steps: 150, learningRate: 0.02, rates: {} };
  const events = await drain(trainModel(workspace, { ...TRAINING, recipe, encoder: folder }));
  expect(events.at(-1).dev.pos.f1).toBe(100);

  rmSync(join(workspace.folder, 'encoders'), { recursive: true });
  const [{ tokens: words }] = await (await openTagger(workspace, { model: 'tiny' })).tag(TEXTS);
  expect(words).toMatchObject(GOLD[0]);
  const { data: gain } = openPack(workspace, 'tiny').read('weights')['encoder.norm.gain'];
  expect(gain.filter((value) => value !== 1).length).toBeGreaterThan(0);
});

test.each([
  ['notABert', { config: { hidden_act: 'relu' } }],
  ['notABert', { config: { num_hidden_layers: 3 } }],
  ['recipeMisfitsBert', { hidden: 16 }],
])('an encoder of another form is refused as %s', async (code, changes) => {
  const recipe = {
    ...RECIPE,
    architecture: { ...RECIPE.architecture, layers: changes.config?.num_hidden_layers ?? 2 },
  };
  const request = { ...TRAINING, recipe, encoder: writeBert({ tokens, ...changes }) };
  await expect(drain(trainModel(scratchWorkspace(), request))).rejects.toMatchObject({ code });
});

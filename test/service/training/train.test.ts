import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Tagger } from '../../../main/engine/tagging/tagger.ts';
import { newAdam } from '../../../main/engine/training/adam.ts';
import { trainBase } from '../../../main/engine/training/base-training.ts';
import { newModel } from '../../../main/engine/training/first-model.ts';
import { readGeneralLexicon } from '../../../main/engine/training/general-lexicon.ts';
import { prepareSource } from '../../../main/engine/training/source-corpus.ts';
import { findModel, openPack, openTagger } from '../../../main/service/models/models.ts';
import { unfinishedNames } from '../../../main/service/models/unfinished.ts';
import { trainModel } from '../../../main/service/training/train.ts';
import { scratchFolder } from '../../support/texts.ts';
import { CORPUS, GOLD, LEXICON, RECIPE, TEXTS } from '../../support/tiny-model.ts';
import { drain, scratchWorkspace, TRAINING, useTinyWorkspace } from '../../support/tiny-workspace.ts';

const tinyWorkspace = useTinyWorkspace();

const wordsOf = (taggings) => taggings.map(({ tokens }) => tokens.map(({ word, tag }) => ({ word, tag })));

test('a model overfits a few sentences, is saved, and reloads with the same output', async () => {
  const model = newModel(CORPUS, RECIPE, await readGeneralLexicon('tags'), new Map());
  await drain(trainBase(model, newAdam(), CORPUS, RECIPE, { threads: 1 }));
  const inMemory = await new Tagger(model).tag(TEXTS);
  expect(wordsOf(inMemory)).toEqual(GOLD);

  const reloaded = await (await openTagger(tinyWorkspace().workspace, { model: 'tiny' })).tag(TEXTS);
  expect(wordsOf(reloaded)).toEqual(GOLD);
  // Weights are saved in half precision.
  reloaded.forEach(({ logProbability }, i) => expect(logProbability).toBeCloseTo(inMemory[i].logProbability, 3));
});

test('a corpus without tags trains a model that only segments', async () => {
  const sentences = GOLD.map((words) => words.map(({ word }) => ({ word, tag: '' })));
  const corpus = prepareSource([{ name: 'words', sentences }]);
  const model = newModel(corpus, RECIPE, LEXICON, new Map());
  await drain(trainBase(model, newAdam(), corpus, RECIPE, { threads: 1 }));
  expect(wordsOf(await new Tagger(model).tag(TEXTS))).toEqual(sentences);
});

test('a paused training resumes only with the same recipe, and ends as an unbroken one does', async () => {
  const workspace = scratchWorkspace();
  for await (const { step } of trainModel(workspace, TRAINING)) if (step === 40) break;
  expect(unfinishedNames(workspace)).toEqual(['tiny']);

  await expect(drain(trainModel(workspace, TRAINING))).rejects.toMatchObject({ code: 'nameUnfinished' });
  const changed = { ...TRAINING, resume: true, recipe: { ...RECIPE, seed: 2 } };
  await expect(drain(trainModel(workspace, changed))).rejects.toMatchObject({ code: 'resumeMismatch' });

  const events = await drain(trainModel(workspace, { ...TRAINING, resume: true }));
  expect(events[0].step).toBe(41);
  expect(events.at(-1).dev.pos.f1).toBe(100);
  expect(findModel(workspace, 'tiny').checksum).toBe(findModel(tinyWorkspace().workspace, 'tiny').checksum);
  expect(unfinishedNames(workspace)).toEqual([]);
});

test("distilled text trains the weights that a model starts from, but its words don't join the source", async () => {
  const { workspace } = tinyWorkspace();
  const labelled = join(scratchFolder(), 'labelled.txt');
  const student = { ...TRAINING, name: 'student', from: 'tiny', distil: [labelled] };
  writeFileSync(labelled, '船工_n 雾_unheard\n');
  await expect(drain(trainModel(workspace, student))).rejects.toMatchObject({ code: 'otherTags' });

  writeFileSync(labelled, '雾渡船_d 来_v 了_u\n');
  const wider = { ...RECIPE, architecture: { ...RECIPE.architecture, lstm: 8 } };
  await expect(drain(trainModel(workspace, { ...student, recipe: wider }))).rejects.toMatchObject({
    code: 'cannotStartFrom',
  });

  const recipe = { ...RECIPE, leastSteps: 40, epochs: 1, learningRate: 0.005, repeat: { 'labelled.txt': 5 } };
  const events = await drain(trainModel(workspace, { ...student, recipe }));
  expect(events[0].loss).toBeLessThan(1.5); // From nothing, it is above 2.5.
  const firstWord = async (model) => wordsOf(await (await openTagger(workspace, { model })).tag(['雾渡船来了']))[0][0];
  expect(await firstWord('student')).toEqual({ word: '雾渡船', tag: 'd' });
  expect(await firstWord('tiny')).not.toEqual({ word: '雾渡船', tag: 'd' });
  expect(openPack(workspace, 'student').read('vocabulary')).toEqual(CORPUS.vocabulary);
});

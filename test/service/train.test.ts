import { expect, test } from 'vitest';
import { Tagger } from '../../main/engine/tagging/tagger.ts';
import { WordList } from '../../main/engine/tagging/word-list.ts';
import { newAdam } from '../../main/engine/training/adam.ts';
import { newModel, trainBase } from '../../main/engine/training/base-training.ts';
import { readGeneralLexicon } from '../../main/engine/training/general-lexicon.ts';
import { prepareSource } from '../../main/engine/training/source-corpus.ts';
import { unfinishedNames } from '../../main/service/models-unfinished.ts';
import { findModel, openTagger } from '../../main/service/models.ts';
import { trainModel } from '../../main/service/train.ts';
import { CORPUS, GOLD, RECIPE, TEXTS } from '../support/tiny-model.ts';
import { drain, scratchWorkspace, TRAINING, useTinyWorkspace } from '../support/tiny-workspace.ts';

const tinyWorkspace = useTinyWorkspace();

const wordsOf = (taggings) => taggings.map(({ tokens }) => tokens.map(({ word, tag }) => ({ word, tag })));

test('a model overfits a few sentences, is saved, and reloads with the same output', async () => {
  const model = newModel(CORPUS, RECIPE, await readGeneralLexicon(), new Map());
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
  const model = newModel(corpus, RECIPE, WordList.of([]), new Map());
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

// A network small enough to train in a test, and a corpus for it. The corpus is model-labelled.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { settingsSchema } from '../../main/engine/adaption/settings.ts';
import { firstState } from '../../main/engine/adaption/state.ts';
import { parseCorpus } from '../../main/engine/formats/corpus.ts';
import { Random } from '../../main/engine/random.ts';
import { floats, mapValues } from '../../main/engine/runtime/arrays.ts';
import { WordList } from '../../main/engine/tagging/word-list.ts';
import { BatchMaker } from '../../main/engine/training/batches.ts';
import { newModel } from '../../main/engine/training/first-model.ts';
import { recipeSchema } from '../../main/engine/training/recipe.ts';
import { replayOf } from '../../main/engine/training/replay.ts';
import { prepareSource } from '../../main/engine/training/source-corpus.ts';

export const CORPUS_PATH = fileURLToPath(new URL('../fixtures/tagged.txt', import.meta.url));
export const GOLD = parseCorpus(readFileSync(CORPUS_PATH), 'tagged.txt').sentences;
export const TEXTS = GOLD.map((words) => words.map(({ word }) => word).join(''));

/** Without the defaults, which depend on the encoder. */
export const GIVEN_RECIPE = {
  architecture: { window: 24, layers: 2, hidden: 24, heads: 2, feedForward: 16, adapter: 4, lexicon: 4, lstm: 16 },
  rows: 6,
  leastSteps: 250,
  learningRate: 0.02,
};
export const RECIPE = recipeSchema.parse(GIVEN_RECIPE);

export const CORPUS = prepareSource([{ name: 'tagged.txt', sentences: GOLD }]);
export const [{ examples: EXAMPLES }] = CORPUS.parts;

/** A general lexicon of these words, each with a frequency and a class. */
export function lexiconOf(entries: Record<string, number[]>) {
  const list = WordList.of(Object.keys(entries));
  const [frequencies, classes] = [0, 1].map((i) => Uint8Array.from(list.words, (word) => entries[word][i]));
  return { list, frequencies, classes };
}

export const LEXICON = lexiconOf({ 渡口: [50, 5], 船工: [40, 5], 天色: [60, 5], 大雨: [70, 5], 船: [90, 5] });

/** Untrained, with every weight nudged so that none is 0 and every gradient flows. */
export function randomModel(architecture = RECIPE.architecture) {
  const model = newModel(CORPUS, { ...RECIPE, architecture }, LEXICON, new Map());
  return { ...model, weights: nudged(model.weights) };
}

export function nudged(weights) {
  return mapValues(weights, ({ shape, data }, name) => ({
    shape,
    data: new Random(name).normals(data.length, 0.1).map((noise, i) => data[i] + noise),
  }));
}

export const sourceOf = (model) => ({
  model,
  userWords: {},
  vocabulary: CORPUS.vocabulary,
  replay: replayOf('corpus', EXAMPLES, CORPUS.tags.length),
});

export function labelledBatch(model, rows = [EXAMPLES.slice(0, 2), EXAMPLES.slice(5, 7)]) {
  const maker = new BatchMaker(model, CORPUS.vocabulary, RECIPE.dropout);
  return maker.make(
    rows.map((examples) => ({ examples })),
    new Random('batch'),
  );
}

/** A domain-mixed model's weights with a batch of two rows: one of S and one of ST_1. ST_2 does not exist yet. */
export function mixedInputs(network = 'mixed') {
  const model = randomModel();
  const state = firstState(sourceOf(model), settingsSchema.parse({ iterations: 2, embedding: 3, network }));
  const weights = { ...model.weights, ...nudged(state.weights) };
  const batch = labelledBatch(model);
  return {
    weights,
    batch: {
      ...batch,
      domain: { shape: [2, 3], data: Float32Array.of(1, 0, 0, 0, 1, 0) },
      knownDomains: { shape: [3], data: Float32Array.of(1, 1, 0) },
      noise: { shape: batch.dropout.shape, data: new Random('noise').normals(batch.dropout.data.length) },
      lambda: floats([], 0.5),
    },
  };
}

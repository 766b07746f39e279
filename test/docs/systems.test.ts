import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fitSettings } from '../../main/engine/adaption/checks.ts';
import { settingsSchema } from '../../main/engine/adaption/settings.ts';
import { domainSizesOf } from '../../main/engine/adaption/state.ts';
import { adaptedParameters, trainedParameters } from '../../main/engine/network/counts.ts';
import { defaultsOn, laidOver, recipeFileSchema, recipeSchema } from '../../main/engine/training/recipe.ts';

const read = (path) => readFileSync(new URL(`../../docs/${path}`, import.meta.url), 'utf8');

const BERT_BASE = { window: 512, layers: 12, hidden: 768, heads: 12, feedForward: 3072 };
const given = recipeFileSchema.parse(JSON.parse(read('recipes/appendix-b.train.json')));
const recipe = recipeSchema.parse(laidOver(defaultsOn(BERT_BASE), given));
const settings = settingsSchema.parse(JSON.parse(read('recipes/appendix-b.adapt.json')));

test("the two files have Appendix B's settings, and no default of ours shows through", () => {
  const training = { learningRate: 2e-5, schedule: 'constant', dropout: { symbols: 0, vectors: 0.2, elements: 0 } };
  expect(recipe).toMatchObject({
    ...training,
    architecture: { layers: 12, hidden: 768, lstm: 400, adapter: 192, features: 'none', decoding: 'viterbi' },
    rows: 16,
    packed: false,
    fineTune: false,
    wordWeight: 1,
  });
  expect([recipe.rates, recipe.coinage]).toEqual([{}, {}]);
  expect(fitSettings(settings, 'ctb6', recipe.architecture)).toMatchObject({
    ...training,
    method: 'paper',
    without: [],
    embedding: 50,
    topK: 1000,
    threshold: 0.8,
    batch: 16,
    annealing: 5000,
  });
});

const sizes = { ...recipe.architecture, window: 512 };
const inventory = { symbols: 21_128, tags: 33 };
const adapted = (network) => adaptedParameters(sizes, inventory, domainSizesOf({ ...settings, network }));

test.each([
  ['Finetuning', trainedParameters({ ...sizes, adapters: 'none', lstm: 0 }, inventory, true)],
  ['Adapter', trainedParameters({ ...sizes, adapters: 'separate' }, inventory, false)],
  ['Adapter (shared)', trainedParameters(sizes, inventory, false)],
  ['Domain-PGN', adapted('pgn')],
  ['VAR alone', adapted('var')],
  ['Domain-mixed', adapted('mixed')],
])('%s has the %i parameters that the page works out', (system, count) => {
  expect(read('systems.md').replace(/ +/g, ' ')).toContain(`| ${system} | ${count.toLocaleString('en')} |`);
});

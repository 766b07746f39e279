// Each variant against its neighbour, on plain TensorFlow.js.
import { describe, expect, test } from 'vitest';
import { LEXICON_FEATURES } from '../../../main/engine/network/feature-layout.ts';
import { languageLosses, languageStates } from '../../../main/engine/network/language.ts';
import { potentials, vanillaLosses } from '../../../main/engine/network/vanilla.ts';
import { floats } from '../../../main/engine/runtime/arrays.ts';
import { layOut } from '../../../main/engine/tagging/rows.ts';
import { languageBatcher } from '../../../main/engine/training/language-training.ts';
import { largestDifference, runEagerly } from '../../support/eager.ts';
import { EXAMPLES, labelledBatch, randomModel, RECIPE } from '../../support/tiny-model.ts';

const variant = (changes = {}) => randomModel({ ...RECIPE.architecture, language: 6, ...changes });
const batch = labelledBatch(variant(), [EXAMPLES.slice(0, 1)]);
const changed = ({ shape, data }, change) => ({ shape, data: data.map(change) });

async function read({ architecture, weights }, inputs = {}) {
  const run = (x) => ({ p: potentials(x, architecture, x) });
  return (await runEagerly(run, { ...weights, ...batch, ...inputs })).p.data;
}

const expectAlike = (a, b) => expect(largestDifference(a, b)).toBeLessThan(1e-5);
const expectUnlike = (a, b) => expect(largestDifference(a, b)).toBeGreaterThan(1e-4);

describe('adapters', () => {
  const [shared, separate, none] = ['shared', 'separate', 'none'].map((adapters) => variant({ adapters }));
  const { adapters, ...others } = shared.weights;

  test('separate ones are shared ones with a copy for each layer', async () => {
    const copies = changed(separate.weights.adapters, (_, i) => adapters.data[i % adapters.data.length]);
    expect(copies.data).toHaveLength(2 * adapters.data.length);
    expectAlike(await read(separate, { ...others, adapters: copies }), await read(shared));
    const secondOff = changed(copies, (value, i) => (i < adapters.data.length ? value : 0));
    expectUnlike(await read(separate, { ...others, adapters: secondOff }), await read(shared));
  });

  test('having none is having ones that add nothing', async () => {
    expect(Object.keys(none.weights)).toEqual(Object.keys(others));
    expectAlike(await read(none, others), await read(shared, { adapters: floats(adapters.shape) }));
  });
});

test.each([
  ['none', []],
  ['places', [0, 1, 2, 3]],
  ['ngrams', [4, 5, 6, 7, 8, 9, 10, 11]],
])('with features %s, only the numbers %j are read', async (features, expected) => {
  const model = variant({ features, layers: 1, lstm: 0 });
  const usual = await read(model);
  const isRead = async (wanted) => {
    const lexiconFeatures = changed(batch.lexiconFeatures, (value, i) => value + wanted(i % LEXICON_FEATURES));
    return largestDifference(usual, await read(model, { lexiconFeatures })) > 0;
  };
  for (const feature of expected) expect(await isRead((each) => each === feature)).toBe(true);
  expect(await isRead((each) => !expected.includes(each))).toBe(false);
});

test('a bigram has one number wherever it stands, none across two sentences, and an embedding that counts', async () => {
  const model = variant({ bigrams: 2 });
  const encoded = (...indices) => ({ indices: Int32Array.from(indices), features: new Float32Array() });
  const { bigramsBefore, bigramsAfter } = layOut([[encoded(5, 6, 5), encoded(6, 5, 6)]], 6, 0);
  const [a, b] = bigramsAfter.data;
  expect([...bigramsAfter.data]).toEqual([a, b, 0, b, a, 0]);
  expect([...bigramsBefore.data]).toEqual([0, a, b, 0, b, a]);
  expect([a, b]).toEqual([5570, 61755]); // Packs depend on the hash.
  expectUnlike(await read(model), await read(model, { bigramsAfter: changed(batch.bigramsAfter, () => 0) }));
});

test('each of the four counts has 0.1 added', async () => {
  const model = variant({ features: 'places' });
  const deaf = Object.fromEntries(
    ['forward', 'backward']
      .map((way) => `lexicon.${way}.weight`)
      .map((name) => [name, floats(model.weights[name].shape)]),
  );
  const lexiconFeatures = floats(batch.lexiconFeatures.shape, -0.1);
  expectAlike(await read(model, { lexiconFeatures }), await read(model, deaf));
});

test('the BiLSTM baseline has an embedding for each character, and no more of an encoder', () => {
  const { weights } = variant({ layers: 0, adapters: 'none', features: 'none' });
  const parts = new Set(Object.keys(weights).map((name) => name.replace(/\.(weight|bias|recurrent)$/, '')));
  expect([...parts]).toEqual(['encoder.symbols', 'lstm.forward', 'lstm.backward', 'emission', 'transitions']);
});

test("a softmax's loss is the mean of −log p over the characters, whatever the transitions", async () => {
  const model = variant({ output: 'softmax' });
  const inputs = { ...model.weights, ...batch, dropout: floats(batch.dropout.shape, 1) };
  const { total } = await runEagerly((x) => vanillaLosses(x, model.architecture, x), inputs);
  const chosen = (await read(model)).filter((_, i) => batch.gold.data[i]);
  expect(total.data[0]).toBeCloseTo(chosen.reduce((sum, p) => sum - Math.log(p), 0) / chosen.length, 4);
});

describe('language models', () => {
  const DICT = { features: 'places', lstm: 0, adapters: 'none' };
  const [plain, joined, gated] = ['none', 'concatenated', 'gated'].map((languageModels) =>
    variant({ ...DICT, languageModels }),
  );

  test('one reads only what comes before a character, and the other only what comes after', async () => {
    const states = async (symbols) =>
      (await runEagerly((x) => ({ s: languageStates(x, x) }), { ...gated.weights, ...batch, symbols })).s.data;
    const [usual, other] = [await states(batch.symbols), await states(changed(batch.symbols, (s, t) => s + (t === 3)))];
    const moved = (half) => [1, 2, 3, 4, 5].filter((t) => usual[12 * t + 6 * half] !== other[12 * t + 6 * half]);
    expect([moved(0), moved(1)]).toEqual([
      [3, 4, 5],
      [1, 2, 3],
    ]);
  });

  test('each guesses its neighbour within the sentence', async () => {
    const lesson = languageBatcher(gated, ['船船船的的了'])([['船的了', '的雨']]);
    const [, , classes] = lesson.next.shape;
    const classesOf = ({ data }) =>
      [0, 1, 2, 3, 4, 5].map((t) => data.subarray(t * classes, (t + 1) * classes).indexOf(1));
    expect(classesOf(lesson.next)).toEqual([2, 3, -1, 0, -1, -1]); // 雨 is not in the text, so it is of class 0.
    expect(classesOf(lesson.previous)).toEqual([-1, 1, 2, -1, 2, -1]);
    const { total, forward, backward } = await runEagerly((x) => languageLosses(x, x), { ...gated.weights, ...lesson });
    expect(total.data[0]).toBeCloseTo(forward.data[0] + backward.data[0], 5);
  });

  test('concatenated, they only add inputs to the last layer', async () => {
    const { data } = plain.weights['emission.weight'];
    const emission = changed(joined.weights['emission.weight'], (_, i) => data[i] ?? 0);
    expectAlike(await read(joined, { ...plain.weights, 'emission.weight': emission }), await read(plain));
    const listening = changed(joined.weights['emission.weight'], (value, i) => data[i] ?? value);
    expectUnlike(await read(joined, { ...plain.weights, 'emission.weight': listening }), await read(plain));
  });

  test('a shut gate leaves the model without them, and an open one whose reset is shut has only them', async () => {
    const gate = (name, bias) => ({ [`gate.${name}.bias`]: floats(gated.weights[`gate.${name}.bias`].shape, bias) });
    expectAlike(await read(gated, { ...plain.weights, ...gate('update', -50) }), await read(plain));
    expectUnlike(await read(gated, plain.weights), await read(plain));
    const open = { ...gate('update', 50), ...gate('reset', -50) };
    const lexiconFeatures = floats(batch.lexiconFeatures.shape, 2);
    expectAlike(await read(gated, { ...open, lexiconFeatures }), await read(gated, open));
  });
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { crfLoss, logPartition } from '../../../main/engine/network/crf.ts';
import { Random } from '../../../main/engine/random.ts';
import { Decoder } from '../../../main/engine/tagging/decoder.ts';
import { largestDifference, runEagerly } from '../../support/eager.ts';

const TAGS = ['n', 'v'];
const NAMES = TAGS.flatMap((tag) => [...'BMES'].map((role) => role + tag));
const L = NAMES.length;

function randomCrf(seed, length, spread) {
  const random = new Random(seed);
  return {
    length,
    potentials: random.normals(length * L, spread).map(Math.exp),
    transitions: { shape: [L, L], data: random.normals(L * L) },
  };
}

/** Every legal path and its weight, found without any of the product's code. */
function allPaths({ length, potentials, transitions }) {
  let paths = [[]];
  for (let t = 0; t < length; t++) paths = paths.flatMap((path) => NAMES.map((_, label) => [...path, label]));
  return paths
    .filter((path) => /^(S.|B(.)(M\2)*E\2)+$/.test(path.map((label) => NAMES[label]).join('')))
    .map((path) => {
      const step = (label, t) =>
        potentials[t * L + label] * (t ? Math.exp(transitions.data[path[t - 1] * L + label]) : 1);
      return { path, weight: path.reduce((product, label, t) => product * step(label, t), 1) };
    });
}

const total = (paths) => paths.reduce((sum, { weight }) => sum + weight, 0);
const row = (...values) => ({ shape: [1, values.length], data: Float32Array.from(values) });

// One row: a sentence of 3, a sentence of 2, and padding.
const crf = randomCrf(1, 6, 1);
const sentences = [
  allPaths({ ...crf, length: 3 }),
  allPaths({ ...crf, length: 2, potentials: crf.potentials.subarray(3 * L) }),
];
const packed = {
  potentials: { shape: [1, 6, L], data: crf.potentials },
  transitions: crf.transitions,
  opens: row(1, 0, 0, 1, 0, 1),
  closes: row(0, 0, 1, 0, 1, 1),
  real: row(1, 1, 1, 1, 1, 0),
};

test("the partition function of a packed row is the product of its sentences' sums over legal paths", async () => {
  const { z } = await runEagerly((x) => ({ z: logPartition(x.potentials, x.transitions, x) }), packed);
  expect(z.data[0]).toBeCloseTo(Math.log(total(sentences[0]) * total(sentences[1])), 4);
});

test('the loss is −log p(Y|X) a character', async () => {
  const right = [sentences[0][3], sentences[1][2]];
  const gold = { shape: [1, 6, L], data: new Float32Array(6 * L) };
  const goldTransitions = { shape: [L, L], data: new Float32Array(L * L) };
  right.flatMap(({ path }) => path).forEach((label, t) => (gold.data[t * L + label] = 1));
  for (const { path } of right) path.slice(1).forEach((label, t) => goldTransitions.data[path[t] * L + label]++);

  const inputs = { ...packed, gold, goldTransitions };
  const { loss } = await runEagerly((x) => ({ loss: crfLoss(x.potentials, x.transitions, x) }), inputs);
  const probability = (right[0].weight / total(sentences[0])) * (right[1].weight / total(sentences[1]));
  expect(loss.data[0]).toBeCloseTo(-Math.log(probability) / 5, 4);
});

const crfs = fc
  .tuple(fc.nat(), fc.integer({ min: 1, max: 4 }), fc.constantFrom(0.3, 2, 9))
  .map((settings) => randomCrf(...settings));
const bestOf = (paths, key = ({ weight }) => weight) => paths.reduce((a, b) => (key(b) > key(a) ? b : a));

test('the best path is that of brute force', () => {
  const property = fc.property(crfs, (example) => {
    const { labels } = new Decoder(example.transitions, { viterbi: true }).decode(example.potentials);
    expect([...labels]).toEqual(bestOf(allPaths(example)).path);
  });
  fc.assert(property, { seed: 1 });
});

test('a reading has the likeliest boundaries, their best tags, and the probabilities of brute force', () => {
  const property = fc.property(crfs, (example) => {
    const paths = allPaths(example);
    const placesOf = ({ path }) => path.map((label) => NAMES[label][0]);
    const chance = (role, t) => total(paths.filter((other) => placesOf(other)[t] === role));
    const cut = bestOf(paths, (each) => placesOf(each).reduce((product, role, t) => product * chance(role, t), 1));
    const chosen = bestOf(paths.filter((each) => `${placesOf(each)}` === `${placesOf(cut)}`));
    const reading = new Decoder(example.transitions, { negligible: 0 }).decode(example.potentials);

    expect([...reading.labels]).toEqual(chosen.path);
    expect(reading.logProbability).toBeCloseTo(Math.log(chosen.weight / total(paths)), 4);
    for (const { start, end, confidence } of reading.words) {
      const withWord = paths.filter(({ path }) => `${path.slice(start, end)}` === `${chosen.path.slice(start, end)}`);
      expect(confidence).toBeCloseTo(total(withWord) / total(paths), 4);
    }
  });
  fc.assert(property, { seed: 1 });
});

test('leaving out unlikely paths hardly moves a probability, even where a later character overturns an earlier', () => {
  const long = fc.tuple(fc.nat(), fc.integer({ min: 1, max: 60 }), fc.constantFrom(2, 9));
  const property = fc.property(long, (settings) => {
    const { potentials, transitions } = randomCrf(...settings);
    const gentle = { ...transitions, data: transitions.data.map((score) => score / 2) };
    const [pruned, whole] = [undefined, 0].map((negligible) => new Decoder(gentle, { negligible }).decode(potentials));
    expect(largestDifference(pruned.roles, whole.roles)).toBeLessThan(0.01);
  });
  fc.assert(property, { seed: 1 });
});

test("a word weight multiplies each path's weight once for each of its words", () => {
  const example = randomCrf(2, 4, 1);
  const paths = allPaths(example).map(({ path, weight }) => ({
    path,
    weight: weight * 0.3 ** path.filter((label) => /[ES]/.test(NAMES[label])).length,
  }));
  const reading = new Decoder(example.transitions, { wordWeight: 0.3, viterbi: true }).decode(example.potentials);
  expect([...reading.labels]).toEqual(bestOf(paths).path);
  expect(reading.logProbability).toBeCloseTo(Math.log(bestOf(paths).weight / total(paths)), 2);
});

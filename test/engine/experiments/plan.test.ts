import { expect, test } from 'vitest';
import { planOf } from '../../support/experiments.ts';
import { problemOf } from '../../support/texts.ts';

/** The digests of the training, the adaption and the scoring. */
function digests(plan, seed = 1) {
  plan.scoring('adapted', seed, 'story');
  return plan.stages.map(({ digest }) => digest);
}

const changed = (plan, seed?) => digests(plan, seed).map((digest, i) => digest !== digests(planOf())[i]);

test('a change makes new stages from where it matters, and no earlier', () => {
  expect(changed(planOf(), 2)).toEqual([true, true, true]);
  expect(changed(planOf({}, { 'train.txt': 'edited' }))).toEqual([true, true, true]);
  expect(changed(planOf({ systems: { baseline: { recipe: { steps: 6 } } } }))).toEqual([true, true, true]);
  expect(changed(planOf({}, { 'raw.txt': 'edited' }))).toEqual([false, true, true]);
  expect(changed(planOf({ systems: { adapted: { adaption: { topK: 5 } } } }))).toEqual([false, true, true]);
  expect(changed(planOf({}, { 'gold.txt': 'edited' }))).toEqual([false, false, true]);
  expect(changed(planOf({ gold: { story: { domain: 'S' } } }))).toEqual([false, false, true]);
  expect(changed(planOf({ gold: { story: { classes: { noun: 'n NN' } } } }))).toEqual([false, false, true]);
});

test("labels, the data's place and a default that is spelled out change nothing", () => {
  const changes = { gold: { story: { label: 'Tale' } }, systems: { adapted: { adaption: { iterations: 11 } } } };
  expect(changed(planOf(changes, {}, 'elsewhere'))).toEqual([false, false, false]);
});

test('nor does the order of keys', () => {
  const plan = planOf({ systems: { a: { recipe: { rows: 2, steps: 3 } }, b: { recipe: { steps: 3, rows: 2 } } } });
  expect(plan.model('a', 1)).toBe(plan.model('b', 1));
});

test('systems that ask for the same work share its stage, and a seed of its own fixes one for all seeds', () => {
  const encoder = { recipe: { seed: 7 } };
  const plan = planOf({ systems: { encoder, baseline: { encoderFrom: 'encoder' }, twin: { like: 'adapted' } } });
  for (const seed of [1, 2]) for (const system of ['adapted', 'twin']) plan.model(system, seed);
  const labels = new Map(plan.stages.map(({ digest, label }) => [digest, label]));
  expect(plan.stages.map(({ label, needs }) => [label, ...needs.map((digest) => labels.get(digest))])).toEqual([
    ['encoder, seed 7'],
    ['baseline, seed 1', 'encoder, seed 7'],
    ['adapted, seed 1', 'baseline, seed 1'],
    ['baseline, seed 2', 'encoder, seed 7'],
    ['adapted, seed 2', 'baseline, seed 2'],
  ]);
});

test('a system takes what it leaves unsaid from the one that it is like, and null cancels that', () => {
  const plan = planOf({
    systems: {
      slow: { like: 'adapted', adaption: { steps: 9, topK: 5 } },
      slower: { like: 'slow', raw: ['other.txt'], adaption: { topK: null } },
    },
  });
  expect(plan.system('slower')).toMatchObject({
    base: 'baseline',
    raw: ['other.txt'],
    adaption: { method: 'paper', steps: 9, topK: 1000 },
  });
});

test.each([
  ['nameUndefined', { adapted: { base: 'constructor' } }],
  ['nameUndefined', { adapted: { like: 'missing' } }],
  ['circularDefinition', { adapted: { like: 'adapted' } }],
  ['circularDefinition', { baseline: { encoderFrom: 'adapted' } }],
])('%s is refused: %j', async (code, systems) => {
  expect((await problemOf(() => planOf({ systems }).model('adapted', 1))).code).toBe(code);
});

test.each([{ adapted: { recipe: {} } }, { adapted: { raw: null } }, { baseline: { model: 'pku' } }])(
  'a system is of one kind, and whole: %j',
  (systems) => expect(() => planOf({ systems })).toThrow('give a model'),
);

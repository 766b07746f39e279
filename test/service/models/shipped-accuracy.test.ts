// The sentences were written for this test and are model-labelled. No model has been trained or tuned on them.
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { readCorpus } from '../../../main/engine/formats/corpus.ts';
import { evaluateModel } from '../../../main/service/evaluation/evaluate.ts';
import { scratchWorkspace } from '../../support/tiny-workspace.ts';

test.each([
  ['pku', 94, 91],
  ['ud', 92.5, 89],
])('%s scores at least %f for words, and %f with tags', async (model, words, withTags) => {
  const gold = await readCorpus(fileURLToPath(new URL(`../../fixtures/accuracy/${model}.txt`, import.meta.url)), {});
  const evaluation = evaluateModel(scratchWorkspace(), gold, { model, threads: 1 });
  let step = await evaluation.next();
  while (!step.done) step = await evaluation.next();
  const { cws, pos } = step.value.scores;
  expect(cws.f1).toBeGreaterThanOrEqual(words);
  expect(pos.f1).toBeGreaterThanOrEqual(withTags);
});

import { expect, test } from 'vitest';
import { PRIOR } from '../../../main/engine/discovery/evidence.ts';
import { fitWeights, judgeRepeats, logLoss } from '../../../main/engine/discovery/fitting.ts';
import { Random } from '../../../main/engine/random.ts';
import { CORPUS, randomModel } from '../../support/tiny-model.ts';

const TRUE = { ...PRIOR, bias: -1, cohesion: 1.5, whole: -0.5 };

function drawn(count) {
  const random = new Random('strings');
  const names = Object.keys(PRIOR).filter((name) => name !== 'bias');
  return Array.from({ length: count }, () => {
    const evidence = Object.fromEntries(names.map((name) => [name, random.normals(1)[0]]));
    const odds = names.reduce((sum, name) => sum + TRUE[name] * evidence[name], TRUE.bias);
    return { evidence, isWord: random.chance(1 / (1 + Math.exp(-odds))), importance: 1 };
  });
}

test('many strings bring back the weights that drew them', () => {
  const judged = drawn(4000);
  const fitted = fitWeights(judged);
  for (const name of Object.keys(TRUE)) expect(Math.abs(fitted[name] - TRUE[name]), name).toBeLessThan(0.2);
  expect(logLoss(judged, fitted)).toBeLessThan(logLoss(judged, PRIOR));
});

test('a few strings hardly move the prior', () => {
  expect(fitWeights([])).toEqual(PRIOR);
  const fitted = fitWeights(drawn(3));
  for (const name of Object.keys(PRIOR)) expect(Math.abs(fitted[name] - PRIOR[name]), name).toBeLessThan(0.3);
});

test('a repeat is a word if the gold keeps it whole, and is not if the gold cuts it', async () => {
  const judge = async (line) => {
    const gold = Array(3).fill(line.split(' ').map((word) => ({ word, tag: 'n' })));
    const judged = await judgeRepeats({ gold }, randomModel(), CORPUS.vocabulary, { threads: 1 });
    return judged.map(({ isWord }) => isWord);
  };
  expect([await judge('阿苇 。'), await judge('阿 苇 。')]).toEqual([[true], [false]]);
});

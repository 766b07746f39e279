import { expect, test } from 'vitest';
import { score } from '../../../main/engine/scoring/scores.ts';

const sentence = (text) =>
  text.split(' ').map((token) => ({ word: token.split('_')[0], tag: token.split('_')[1] ?? '' }));
const vocabulary = new Map(['他', '走', '了'].map((word) => [word, 1]));
const tags = [...'nruvwy'];

test('a word counts by its place, and for POS by its tag too', () => {
  const gold = [sentence('他_r 走_v 了_u 山路_n'), sentence('苇荡_n 。_w')];
  const predicted = [sentence('他_r 走_v 了_y 山_n 路_n'), sentence('苇荡_n 。_w')];
  expect(score(gold, predicted, { tags, vocabulary })).toEqual({
    cws: { precision: 71.43, recall: 83.33, f1: 76.92 },
    pos: { precision: 57.14, recall: 66.67, f1: 61.54 },
    oovRecall: 50,
  });
});

test('the same word in another place is wrong, and figures without a basis are null', () => {
  const vocabulary = new Map([
    ['人', 1],
    ['人人', 1],
  ]);
  expect(score([sentence('人 人人')], [sentence('人人_n 人_n')], { tags, vocabulary })).toEqual({
    cws: { precision: 0, recall: 0, f1: 0 },
    pos: null,
    oovRecall: null,
  });
});

test('tags of another tag set are not compared', () => {
  const scores = score([sentence('他_PN 走_VV')], [sentence('他_r 走_v')], { tags, vocabulary });
  expect(scores).toMatchObject({ cws: { f1: 100 }, pos: null });
});

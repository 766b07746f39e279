import { expect, test, vi } from 'vitest';
import { predict, score } from '../../../main/engine/scoring/scores.ts';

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

test("a tag in another case is the model's, unless the model has both or the gold is of another set", () => {
  const posOf = (gold: string[], tags: string[]) => {
    const [wanted, found] = [gold, ['ng', 'v', 'u']].map((each) => [
      each.map((tag, at) => ({ word: '船开了'[at], tag })),
    ]);
    return score(wanted, found, { tags, vocabulary: new Map() }).pos?.f1;
  };
  expect(posOf(['Ng', 'v', 'u'], ['ng', 'v', 'u'])).toBe(100);
  expect(posOf(['Ng', 'v', 'u'], ['ng', 'NG', 'v', 'u'])).toBe(66.67);
  expect(posOf(['Ng', 'VC', 'Di'], ['ng', 'v', 'u'])).toBeUndefined();
});

test('words in letters get back the spaces between them', async () => {
  const tag = vi.fn(async (texts) => texts.map(() => ({ tokens: [], logProbability: 0 })));
  await predict([['到', 'Old', 'Ferry', '3', '号', '5', 'km', '的', 'K', '12'].map((word) => ({ word, tag: '' }))], {
    tag,
  }).next();
  expect(tag).toHaveBeenCalledWith(['到Old Ferry 3号5km的K12']);
});

import { expect, test } from 'vitest';
import { Random } from '../../../main/engine/random.ts';
import { estimate, leadOf, totalOf } from '../../../main/engine/scoring/intervals.ts';
import { figuresOf, tallyOfTag } from '../../../main/engine/scoring/scores.ts';
import { moreSentencesFor } from '../../../main/engine/scoring/width.ts';

/** Errors come in bursts: one sentence in five is hard. */
function sentences(count, random) {
  return Array.from({ length: count }, () => {
    const [wanted, rate] = [3 + random.below(30), random.chance(0.2) ? 0.3 : 0.03];
    const wrong = Array.from({ length: wanted }).filter(() => random.chance(rate)).length;
    return { wanted, found: wanted + random.below(wrong + 1), right: wanted - wrong };
  });
}

test('the intervals of 100-sentence samples hold the true F1 in 90 to 99% of draws', () => {
  const random = new Random('coverage');
  const book = sentences(5000, random);
  const { f1 } = figuresOf(totalOf(book));
  const held = Array.from({ length: 200 }).filter(() => {
    const [low, high] = estimate(Array.from({ length: 100 }, () => book[random.below(book.length)])).intervals.f1;
    return low <= f1 && f1 <= high;
  });
  expect(held.length).toBeGreaterThanOrEqual(180);
  expect(held.length).toBeLessThanOrEqual(198);
});

test('an interval is the same each time, and about as wide as was foretold after that many more sentences', () => {
  const book = sentences(2000, new Random('width'));
  const first = estimate(book.slice(0, 200));
  expect(estimate(book.slice(0, 200))).toEqual(first);
  const [low, high] = estimate(book.slice(0, 200 + moreSentencesFor(1, first, 200))).intervals.f1;
  expect(Math.abs(high - low - 2)).toBeLessThan(0.3);
  expect(moreSentencesFor(10, first, 200)).toBe(0);
});

// Newcombe (1998), "Two-sided confidence intervals for the single proportion": 0 of 20 gives 0 to 0.1611.
test("without errors, or without any word of a tag, it is Wilson's", () => {
  expect(estimate(Array(10).fill({ wanted: 2, found: 2, right: 2 })).intervals.recall).toEqual([83.89, 100]);
  expect(estimate([{ wanted: 20, found: 0, right: 0 }]).intervals).toMatchObject({
    precision: [0, 100],
    recall: [0, 16.11],
  });
});

test('pairing finds a small steady lead that the two intervals hide, and none where wins and losses balance', () => {
  const one = sentences(300, new Random('pairs'));
  const changed = (by) => one.map((tally, at) => ({ ...tally, right: Math.min(tally.wanted, tally.right + by(at)) }));
  const worse = changed((at) => (at % 15 === 0 ? -1 : 0));
  expect(estimate(worse).intervals.f1[1]).toBeGreaterThan(estimate(one).f1);
  expect(leadOf(one, worse).interval[0]).toBeGreaterThan(0);
  const [low, high] = leadOf(
    changed((at) => (at % 15 === 1 ? -1 : 0)),
    worse,
  ).interval;
  expect([low < 0, high > 0]).toEqual([true, true]);
  expect(leadOf(one, one)).toEqual({ points: 0, interval: [0, 0] });
  const winning = (count) => leadOf(Array(count).fill(one[0]), Array(count).fill({ ...one[0], right: 0 })).interval[0];
  expect([winning(5), winning(6) > 0]).toEqual([0, true]);
});

test("a tag's word is right only with both its cut and its tag", () => {
  const words = (line) => line.split(' ').map((each) => ({ word: each.split('_')[0], tag: each.split('_')[1] }));
  const gold = words('阿苇_nr 见_v 老周_nr 和_c 小满_nr');
  const predicted = words('阿苇_nr 见_nr 老_a 周_nr 和_c 小满_t');
  expect(tallyOfTag(gold, predicted, 'nr')).toEqual({ wanted: 3, found: 3, right: 1 });
});

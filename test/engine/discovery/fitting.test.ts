import { expect, test } from 'vitest';
import { contextCues, fitCues, formCues, Regression } from '../../../main/engine/discovery/cues.ts';
import { fitForests } from '../../../main/engine/discovery/fitting.ts';
import { askForest, growForest } from '../../../main/engine/discovery/forest.ts';
import { SORTS } from '../../../main/engine/discovery/sorts.ts';
import { UNFITTED } from '../../../main/engine/packs/discovery-weights.ts';
import { Random } from '../../../main/engine/random.ts';
import { discovered, exampleIn, readerOf, sourceWith, TAGS, wordsIn } from '../../support/plain-reader.ts';

const GROWTH = { trees: 40, depth: 3 };
const likeliest = (probabilities) => probabilities.indexOf(Math.max(...probabilities));

/** Of three classes, by a rule that no linear prior can hold. */
function drawn(count, seed) {
  const random = new Random(seed);
  return Array.from({ length: count }, () => {
    const [x, y, noise] = random.normals(3);
    const answer = Math.abs(x) < 0.5 ? 0 : y > 0.3 ? 1 : 2;
    return { evidence: { x, y, noise }, prior: [0, 0], answer, importance: 1 };
  });
}

test('a forest learns a rule from many lessons, and keeps near its prior with a few', () => {
  const forest = growForest(drawn(1500, 'taught'), GROWTH);
  const right = drawn(500, 'new').filter((each) => likeliest(askForest(forest, each.evidence, [0, 0])) === each.answer);
  expect(right.length).toBeGreaterThan(475);

  const lesson = { evidence: { x: 1 }, prior: [3], answer: 0, importance: 1 };
  expect(askForest(growForest([lesson], GROWTH), { x: 1 }, [3])[1]).toBeGreaterThan(0.9);
  expect(growForest([], GROWTH)).toEqual([]);
});

/** Strings of two characters, no two with one in common. */
const coined = (count, from) => Array.from({ length: count }, (_, i) => String.fromCharCode(from + i, from + 500 + i));

test('cues tell a sort from the context alone, and from the form alone', () => {
  const lines = coined(60, 0x5400).flatMap((word) => [`${word}_nr 说_v 。_w`, `到_v ${word}湾_ns 。_w`]);
  const { contexts, forms } = fitCues(lines.map(exampleIn), TAGS);
  const sortIn = (text, start) => SORTS[likeliest(new Regression(contexts).guess(contextCues(text, start, start + 2)))];
  expect([sortIn('阿苇说。', 0), sortIn('到阿苇。', 1)]).toEqual(['person', 'place']);
  const sortOf = (word) => SORTS[likeliest(new Regression(forms).guess(formCues(word)))];
  expect([sortOf('阿苇'), sortOf('阿苇湾')]).toEqual(['person', 'place']);
});

test("forests learn a model's mistakes from the gold, and mend them in another text", async () => {
  // This model cuts every name, and joins every pair of verbs.
  const textOf = (count, from) => {
    const pairs = coined(2 * count, from).flatMap(([a, b], i) =>
      Array(3).fill(i % 2 ? [`${a}_n ${b}_v 。_w`, `${a}${b}_nr 。_w`] : [`${a}${b}_v 。_w`, `${a}_v ${b}_v 。_w`]),
    );
    return { ...readerOf(pairs.map(([read]) => read)), gold: pairs.map(([, gold]) => wordsIn(gold)) };
  };
  const source = sourceWith({});
  const taught = textOf(200, 0x5400);
  const forests = await fitForests([{ gold: taught.gold }], taught.tagger, source, () => UNFITTED);

  const found = async (discovery) =>
    (await discovered(textOf(1, 0x6c40), { ...source, discovery })).map(({ tag }) => tag);
  expect([await found(UNFITTED), await found({ ...UNFITTED, ...forests })]).toEqual([['v'], ['nr']]);
});

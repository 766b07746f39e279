import { expect, test } from 'vitest';
import { Random } from '../../../main/engine/random.ts';
import { entriesOf } from '../../../main/engine/training/examples.ts';
import { replayer, replayOf } from '../../../main/engine/training/replay.ts';
import { CORPUS, EXAMPLES } from '../../support/tiny-model.ts';

const replay = (kind, examples = EXAMPLES) => replayOf(kind, examples, CORPUS.tags.length);

function sample(kind, count) {
  const sentences = replayer(replay(kind))(new Random(1));
  return Array.from({ length: count }, () => sentences.next().value);
}

test('a corpus is replayed as it is', () => {
  expect(new Set(sample('corpus', EXAMPLES.length))).toEqual(new Set(EXAMPLES));
});

test("statistics give new sentences with the corpus's tagged words, at its frequencies", () => {
  const sampled = sample('statistics', 4000);
  const [real, madeUp] = [EXAMPLES, sampled].map((examples) => examples.flatMap(entriesOf).map(String));
  expect(new Set(madeUp)).toEqual(new Set(real));
  const share = (words, word) => words.filter((other) => other === word).length / words.length;
  for (const word of new Set(real)) expect(share(madeUp, word), word).toBeCloseTo(share(real, word), 2);
  const copies = sampled.filter(({ symbols }) => EXAMPLES.some((example) => example.symbols === symbols));
  expect(copies.length / sampled.length).toBeLessThan(0.02);
});

test("statistics keep neither a bigram seen once nor the corpus's order", () => {
  const { entries, pairs } = replay('statistics');
  const kept = pairs.map(([from, to]) => entries[from][0] + entries[to][0]);
  expect(kept).toContain('老船工');
  expect(kept).not.toContain('船工解开');
  expect(replay('statistics', EXAMPLES.toReversed())).toEqual(replay('statistics'));
});

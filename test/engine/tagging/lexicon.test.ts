import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LEXICON_FEATURES, lexiconFeatures } from '../../../main/engine/tagging/lexicon-features.ts';
import { WordList } from '../../../main/engine/tagging/word-list.ts';

test('a word list finds what a search of every substring finds', () => {
  const text = (maxLength) => fc.string({ unit: fc.constantFrom(...'山水a'), minLength: 1, maxLength });
  const property = fc.property(fc.array(text(4), { maxLength: 30 }), text(12), (words, sentence) => {
    const spans = [...sentence].flatMap((_, start) => [1, 2, 3, 4].map((length) => [start, start + length]));
    const expected = spans.filter(
      ([start, end]) => end <= sentence.length && words.includes(sentence.slice(start, end)),
    );
    expect(WordList.of(words).matches(sentence)).toEqual(expected);
  });
  fc.assert(property, { seed: 1 });
});

test("features count a character's places in each lexicon, and mark the lengths that start and end at it", () => {
  const general = WordList.of(['芦苇', '芦苇荡', '苇']).matches('芦苇荡');
  const features = lexiconFeatures(3, general, [[1, 3]]);
  const of = (t) => features.slice(t * LEXICON_FEATURES, (t + 1) * LEXICON_FEATURES).join('');
  // BMES, starts of 2 to 5, ends of 2 to 5, learned BMES
  expect([0, 1, 2].map((t) => of(t).match(/..../g).join(' '))).toEqual([
    '2000 1100 0000 0000',
    '0111 0000 1000 1000',
    '0010 0000 0100 0010',
  ]);
});

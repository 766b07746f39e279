import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LEXICON_FEATURES } from '../../../main/engine/network/feature-layout.ts';
import { likeliestCut } from '../../../main/engine/tagging/general-lexicon.ts';
import { lexiconFeatures } from '../../../main/engine/tagging/lexicon-features.ts';
import { WordList } from '../../../main/engine/tagging/word-list.ts';
import { lexiconOf } from '../../support/tiny-model.ts';

test('a word list finds what a search of every substring finds', () => {
  const text = (maxLength) => fc.string({ unit: fc.constantFrom(...'山水a'), minLength: 1, maxLength });
  const property = fc.property(fc.array(text(4), { maxLength: 30 }), text(12), (words, sentence) => {
    const spans = [...sentence].flatMap((_, start) => [1, 2, 3, 4].map((length) => [start, start + length]));
    const expected = spans.filter(
      ([start, end]) => end <= sentence.length && words.includes(sentence.slice(start, end)),
    );
    expect(
      WordList.of(words)
        .matches(sentence)
        .map(([start, end]) => [start, end]),
    ).toEqual(expected);
  });
  fc.assert(property, { seed: 1 });
});

const lexicon = lexiconOf({ 芦苇: [60, 5], 芦苇荡: [30, 3], 苇: [120, 0], 苇荡: [60, 5], 荡漾: [120, 6] });
const featuresOf = (text, given = lexicon, learned = []) => {
  const features = lexiconFeatures(text.length, given, given.list.matches(text), learned);
  return [...text].map((_, t) => [...features.slice(t * LEXICON_FEATURES, (t + 1) * LEXICON_FEATURES)]);
};

test("features count a character's roles in each lexicon, and mark the lengths that start and end at it", () => {
  const features = featuresOf('芦苇荡', lexicon, [[1, 3]]).map((row) =>
    row.slice(0, 16).join('').match(/..../g).join(' '),
  );
  // BMES, starts of 2 to 5, ends of 2 to 5, learned BMES
  expect(features).toEqual(['2000 1100 0000 0000', '1111 1000 1000 1000', '0020 0000 1100 0010']);
});

test('the likeliest cut weighs the words of a whole sentence against each other', () => {
  const cut = (text) =>
    likeliestCut(text.length, lexicon.list.matches(text), lexicon).map(([start, end]) => text.slice(start, end));
  expect(cut('过芦苇荡')).toEqual(['芦苇荡']);
  expect(cut('芦苇荡漾')).toEqual(['芦苇', '荡漾']);
});

test('the other features give frequencies, and the role and class in that cut, if the lexicon has them', () => {
  const middle = featuresOf('芦苇荡')[1].slice(16);
  expect(middle.slice(0, 8)).toEqual([1, 0.5, 1, 2, 0, 1, 0, 0]);
  expect(middle.slice(8).join('')).toBe('001'.padEnd(18, '0'));
  const bare = { ...lexicon, frequencies: new Uint8Array(), classes: new Uint8Array() };
  expect(new Set(featuresOf('芦苇荡', bare)[1].slice(16))).toEqual(new Set([0]));
});

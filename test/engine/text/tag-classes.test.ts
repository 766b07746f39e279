import { expect, test } from 'vitest';
import { classified } from '../../../main/engine/text/tag-classes.ts';

test('tags of two sets meet in their class, unlisted tags in one more, and a word without a tag stays so', () => {
  const words = ['NN', 'n', 'VV', 'IJ', 'e', 'noun', ''].map((tag) => ({ word: '船', tag }));
  const [tags] = classified([words], { noun: ['NN', 'n'], verb: ['VV'] }).map((each) => each.map(({ tag }) => tag));
  const other = tags[3];
  expect(tags).toEqual(['noun', 'noun', 'verb', other, other, other, '']);
  expect(['noun', 'verb', '']).not.toContain(other);
});

import { expect, test } from 'vitest';
import { sentencesOf } from '../../../main/engine/text/sentences.ts';
import { findCharacters } from '../../../main/service/books/find.ts';
import { sourceOf } from '../../support/texts.ts';

test('finds characters in either script, at their code points, and across markup', () => {
  const text = '𠮷说：开船。\n他**開**船了，又开船了。';
  const found = findCharacters(sentencesOf({ ...sourceOf(text), markup: 'markdown' }), '開船');
  expect(found.map(({ start, end }) => [...text].slice(start, end).join(''))).toEqual(['开船', '開**船', '开船']);
});

test('refuses more places than anyone could step through', () => {
  const sentence = { text: '雨'.repeat(100_001), start: 0, gaps: [] };
  expect(() => findCharacters([sentence], '雨')).toThrow('Type more characters');
});

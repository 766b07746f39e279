import { expect, test } from 'vitest';
import { parseTerm, splitList, splitSearch, termFor } from '../../../main/engine/counting/terms.ts';
import { problemOf } from '../../support/texts.ts';

const NAMES = {
  tags: ['n', 'nr', 'v', '/', '.', 'w'],
  punctuationTags: ['w'],
  groups: [{ name: '船 家', words: ['船工', '艄公'] }],
};

test.each([
  ['说', { words: ['说'] }],
  ['说/v', { words: ['说'], tags: ['v'] }],
  ['/n*', { tags: ['n', 'nr'] }],
  ['*', {}],
  ['?[\\**', { pattern: '?[[][*]*' }],
  ['{船 家}/n', { words: ['船工', '艄公'], tags: ['n'], group: '船 家' }],
  ['1\\/2', { words: ['1/2'] }],
  ['/', { words: ['/'] }],
  ['、//', { words: ['、'], tags: ['/'] }],
  ['/.', { tags: ['.'] }],
  ['\\', { words: ['\\'] }],
  ['{', { words: ['{'] }],
  ['？子', { pattern: '?子' }],
  ['说＊／ｖ', { pattern: '说*', tags: ['v'] }],
  ['／nr', { tags: ['nr'] }],
  ['｛船 家｝_n', { words: ['船工', '艄公'], tags: ['n'], group: '船 家' }],
  ['？', { words: ['？'] }],
  ['？/w', { words: ['？'], tags: ['w'] }],
  ['？/v', { pattern: '?', tags: ['v'] }],
  ['说_v', { words: ['说'], tags: ['v'] }],
  ['_n*', { tags: ['n', 'nr'] }],
  ['file_name', { words: ['file_name'] }],
])('%s', (typed, term) => expect({ ...parseTerm(typed, NAMES), typedWord: undefined }).toEqual(term));

test.each(['？', '？？', '＊', '说_v', '1／n', '｛甲｝', 'Night Owl', '\\'])(
  'the term for %s finds just it',
  (word) => {
    expect(splitSearch(termFor(word)).map((typed) => parseTerm(typed, NAMES))).toMatchObject([{ words: [word] }]);
  },
);

test('a tag or a group that does not exist is named, not taken for a word', async () => {
  expect((await problemOf(() => parseTerm('1/2', NAMES))).message).toMatch(/no tag "2".*n nr v/);
  expect((await problemOf(() => parseTerm('说_VV', NAMES))).message).toContain('no tag "VV"');
  expect((await problemOf(() => parseTerm('{渔家}', NAMES))).message).toContain('no group {渔家}');
});

test('a list parts at commas too, a search only at spaces, and neither within a group’s name', () => {
  expect(splitList('的、了，着\r\n过\t的;{船 家}')).toEqual(['的', '了', '着', '过', '{船 家}']);
  expect(splitSearch('{船 家}　， Night\\ Owl')).toEqual(['{船 家}', '，', 'Night\\ Owl']);
});

import { afterAll, expect, test } from 'vitest';
import { WordLists } from '../../../main/engine/tagging/listed-words.ts';
import { Tagger } from '../../../main/engine/tagging/tagger.ts';
import { viewOf } from '../../../main/engine/text/view.ts';
import { randomModel } from '../../support/tiny-model.ts';

// Forced entries and corrections must hold whatever the weights, so they are random.
const tagger = new Tagger(randomModel());
afterAll(() => tagger.close());

const forced = (word, tag) => ({ word, tag, force: true });

async function tagged(text, dictionary, correctedWords = []) {
  tagger.useWords({ dictionary });
  return (await tagger.tag([text], [correctedWords]))[0].tokens.map(({ word, tag }) => `${word}_${tag}`);
}

function listedIn(text, userWords, learned) {
  const { matches, fixed } = new WordLists(['n', 'nr'], learned, userWords).lookUp({ text, ...viewOf(text) });
  return { matches, fixed: fixed.map(({ start, end }) => [start, end]) };
}

test('a forced entry is one word with its tag, in either script, through white space and signs', async () => {
  const dictionary = [forced('苇叶渡', 'n'), forced('Blue Heron号', 'n'), forced('好，好', 'a')];
  expect(await tagged('到葦葉渡坐blue  heron号，好，好', dictionary)).toEqual(
    expect.arrayContaining(['葦葉渡_n', 'blue  heron号_n', '好，好_a']),
  );
});

test('an entry matches only its own numbers, letters and spaces', () => {
  const dictionary = [forced('3号船'), forced('Blue号')];
  expect(listedIn('7号船Gray号3号 船', { dictionary })).toEqual({ matches: [], fixed: [] });
  expect(listedIn('３号船', { dictionary }).fixed).toEqual([[0, 3]]);
});

test('of overlapping forced entries the longer wins, and a correction beats both', async () => {
  const dictionary = [forced('到苇', 'v'), forced('苇叶渡', 'n')];
  expect(await tagged('到苇叶渡', dictionary)).toContain('苇叶渡_n');
  const settled = await tagged('到苇叶渡口', dictionary, [{ start: 3, end: 5, tag: 'w' }]);
  expect(settled).toEqual(expect.arrayContaining(['到苇_v', '渡口_w']));
});

test('a soft entry gives its tag where it is cut as a word, unless a correction gives another', async () => {
  const dictionary = [{ word: '船', tag: 'd', force: false }];
  expect(await tagged('船 船', dictionary, [{ start: 2, end: 3, tag: 'v' }])).toEqual(['船_d', '船_v']);
});

test('soft entries join the learned words, and rejected words leave them', () => {
  const learned = new Map([
    ['苇叶', undefined],
    ['叶渡', undefined],
  ]);
  const userWords = { dictionary: [{ word: '渡口', force: false }], rejected: ['葉渡'] };
  expect(listedIn('苇叶渡口', userWords, learned)).toEqual({
    matches: [
      [0, 2],
      [2, 4],
    ],
    fixed: [],
  });
});

test('a learned name is passed over where it stands inside a commoner word, unless the user lists it', () => {
  const matchesOf = (words, userWords, tag = 'nr') =>
    listedIn('苇叶渡到叶渡', userWords, new Map(words.map((word) => [word, tag]))).matches.join(' ');
  expect(matchesOf(['苇叶渡', '叶渡', '苇叶', '渡到'])).toBe('0,3 2,4 4,6');
  expect(matchesOf(['苇叶渡', '叶渡'], {}, 'n')).toBe('0,3 1,3 4,6');
  expect(matchesOf(['叶渡', '苇叶渡'])).toBe('0,3 1,3 4,6');
  expect(matchesOf(['苇叶渡', '叶渡'], { dictionary: [{ word: '叶渡', force: false }] })).toBe('0,3 1,3 4,6');
  expect(matchesOf(['苇叶渡', '叶渡'], { rejected: ['苇叶渡'] })).toBe('1,3 4,6');
});

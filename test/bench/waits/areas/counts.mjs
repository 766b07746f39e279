// The tables of the Words, Style and People screens, with the settings that each has at first.
import assert from 'node:assert/strict';
import { firstPage } from '../user.mjs';

const found = async (answer, list = 'rows') => assert.ok((await answer)[list].length > 0);

/** The book's 50 commonest words, less its punctuation. */
export async function commonWords(user) {
  return (await user.wordList()).rows.map(({ word }) => word).filter((word) => /^\p{sc=Han}+$/u.test(word));
}

const tenWords = (from) => async (user) => (await commonWords(user)).slice(from, from + 10).join(' ');

async function halves({ api, bookId }) {
  const numbers = (await api.chapters({ bookId })).map(({ number }) => number);
  const half = async (name, some) => {
    const parts = [{ bookId, chapters: { first: some[0], last: some.at(-1) } }];
    return { subcorpusId: await api.saveSubcorpus({ name, parts }) };
  };
  const middle = numbers.length >> 1;
  return { text: await half('A', numbers.slice(0, middle)), reference: await half('B', numbers.slice(middle)) };
}

const words = [
  {
    name: 'Frequencies, the first count after a start',
    async run(user) {
      await user.index();
      await found(user.wordList());
    },
  },
  {
    name: 'Frequencies of words with their tags',
    run: ({ api, scope }) => found(api.frequencies({ ...scope, unit: 'wordAndTag', only: '', ...firstPage() })),
  },
  {
    name: 'Keywords of one half against the other',
    prepare: halves,
    run: ({ api, scope }, texts) => found(api.keywords({ ...scope, ...texts, unit: 'word', only: '', ...firstPage() })),
  },
  {
    name: 'Dispersion of ten common words',
    prepare: tenWords(0),
    run: ({ api, scope }, list) => found(api.dispersion({ ...scope, list })),
  },
  {
    name: 'Chapter table of ten common words',
    prepare: tenWords(10),
    run: ({ api, scope }, list) => found(api.chapterTable({ ...scope, list, ...firstPage(40) })),
  },
];

const ngrams = (name, unit, n) => ({
  name,
  run: ({ api, scope }) => found(api.ngrams({ ...scope, unit, n, ...firstPage() })),
});
const several = ({ text, ...scope }) => ({ ...scope, texts: [text] });

const styleAndPeople = [
  {
    name: 'Frequencies in dialogue',
    run: ({ api, scope }) =>
      found(api.frequencies({ ...scope, keepTo: 'dialogue', unit: 'word', only: '', ...firstPage() })),
  },
  ngrams('N-grams of 2 words', 'word', 2),
  ngrams('N-grams of 4 characters', 'character', 4),
  { name: 'Profile', run: ({ api, scope }) => api.profiles({ ...several(scope), window: 500 }) },
  {
    name: 'Clusters of about 100 samples',
    prepare: async ({ api, bookId }) => Math.max(1, Math.round((await api.chapters({ bookId })).length / 100)),
    run: ({ api, scope }, chapters) =>
      api.clusters({ ...several(scope), chapters, commonest: 100, kind: 'withoutNames' }),
  },
  {
    name: 'People: the cast',
    async run({ api, reading, scope }) {
      const { rows } = await api.cast({ ...reading, kind: 'person', search: '', ...firstPage(25) });
      await found(api.dispersion({ ...scope, list: rows.map(({ search }) => search).join(' ') }));
    },
  },
  {
    name: 'People: the network',
    run: ({ api, reading }) =>
      found(api.network({ ...reading, kinds: ['person'], within: 'paragraph', size: 30 }), 'nodes'),
  },
];

export default [
  { needs: 'tagged', waits: [...words, ...styleAndPeople.map((wait) => ({ ...wait, inRelease: 'absent' }))] },
];

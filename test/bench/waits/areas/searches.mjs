// Concordances, and work on their hits. No two waits share a search, so none is answered from another's hits.
import assert from 'node:assert/strict';
import { firstPage } from '../user.mjs';
import { commonWords } from './counts.mjs';

const ranked = (rank) => async (user) => (await commonWords(user))[rank];

/** The lines and their count, which the page asks for together. */
async function search({ api, scope }, search, order = 'text', labelSetId) {
  const asked = { ...scope, search };
  const [lines] = await Promise.all([
    api.concordance({ ...asked, order, labelSetId, ...firstPage(25) }),
    api.selectedHits(asked),
    api.hitCount(asked),
    api.otherCuts({ ...asked, ...firstPage(20) }),
  ]);
  assert.ok(lines.length > 0);
}

const labelling = (name, rank, tick) => ({
  name,
  inRelease: 'absent',
  async prepare(user) {
    const { api, scope, bookId } = user;
    const labelSetId = await api.saveLabelSet({ name, categories: [{ name: 'A' }] });
    const [category] = (await api.labelSets({})).find(({ id }) => id === labelSetId).categories;
    const asked = { ...scope, search: await ranked(rank)(user) };
    const lines = await api.concordance({ ...asked, order: 'text', ...firstPage(25) });
    return { asked, labelSetId, categoryId: category.id, ticked: tick?.(bookId, lines) };
  },
  async run(user, { asked, labelSetId, ...label }) {
    const { api } = user;
    await api.labelHits({ ...asked, labelSetId, ...label });
    await Promise.all([
      user.overview(),
      api.concordance({ ...asked, order: 'text', labelSetId, ...firstPage(25) }),
      api.tally({ ...asked, facet: { labelSetId }, ...firstPage() }),
    ]);
  },
});

export default [
  {
    needs: 'tagged',
    waits: [
      { name: 'Concordance of a common word', prepare: ranked(0), run: search },
      { name: 'Concordance, sorted', prepare: ranked(1), run: (user, word) => search(user, word, 'right') },
      { name: 'Concordance of a sequence of tags', run: (user) => search(user, '/d /v /n') },
      {
        name: 'Concordance of a pattern with a gap',
        inRelease: 'absent',
        run: (user) => search(user, '(把|将)/p *{1,6} /v*'),
      },
      {
        name: 'Concordance in CQL, with a condition',
        inRelease: 'absent',
        run: (user) => search(user, '1:[] [] 2:[] & 1.word = 2.word'),
      },
      {
        name: 'Collocates of a common word',
        prepare: ranked(2),
        async run({ api, scope }, search) {
          assert.ok((await api.collocates({ ...scope, search, reach: 5, ...firstPage() })).total > 0);
        },
      },
      labelling('Label one hit', 3, (bookId, [{ start }]) => [{ bookId, start }]),
      // A commoner one would pass the limit of 20,000 hits at the larger size.
      labelling('Label every hit of the 31st word', 30),
    ],
  },
];

// Starting, adding a book, reading it, and tagging it for counting.
import assert from 'node:assert/strict';

async function read(user, fraction) {
  assert.ok((await user.openChapter(fraction)).words.length > 0);
}

export default [
  {
    leaves: 'added',
    waits: [
      {
        name: 'Add a book',
        kind: 'job',
        async run(user) {
          await user.add([await user.handles.addSource(user.book.path)]);
          await user.overview();
        },
      },
    ],
  },
  {
    needs: 'added',
    waits: [
      { name: 'Open the first chapter ever', run: (user) => read(user, 0.2) },
      { name: 'Open another chapter', run: (user) => read(user, 0.8) },
      {
        name: 'Find',
        inRelease: 'absent',
        run: async ({ api, bookId }) => assert.ok((await api.findCharacters({ bookId, text: '一个' })).length > 0),
      },
    ],
  },
  { needs: 'added', leaves: 'tagged', waits: [{ name: 'Tag for counting', kind: 'job', run: (user) => user.index() }] },
  {
    needs: 'tagged',
    unstarted: true,
    waits: [
      { name: 'Start the service, to its first overview', kind: 'start', run: (user) => user.start() },
      {
        name: 'Open a tagged chapter, after a start',
        prepare: (user) => user.settle(),
        run: (user) => read(user, 0.2),
      },
      { name: 'Open another tagged chapter', run: (user) => read(user, 0.8) },
    ],
  },
];

// Correcting in the Reader. A change's wait ends when the overview and the page on show have been loaded again.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { greatest } from 'd3-array';

/** Proposes to cut in two the word, of two characters and on a chapter's first page, that the book has most often. */
async function propose(user, fraction) {
  const { span, words } = await user.openChapter(fraction);
  const text = readFileSync(user.book.path, 'utf8');
  const pairs = words.filter(({ word }) => /^\p{sc=Han}{2}$/u.test(word) && word.length === 2);
  const { word, sentence, offset } = greatest(pairs, (each) => text.split(each.word).length);
  const correction = { text: word, correctedWords: [0, 1].map((start) => ({ start, end: start + 1 })) };
  user.editor = { span, correction, origin: { sentence, start: offset - sentence } };
}

const reload = (user) => Promise.all([user.overview(), user.readPage(user.editor.span)]);

async function apply(user, sites) {
  await user.api.applyCorrection({ bookId: user.bookId, correction: user.editor.correction, sites });
  await reload(user);
}

async function recount(user) {
  await user.index();
  await user.wordList();
}

export default [
  {
    needs: 'tagged',
    waits: [
      {
        name: 'Open the editor',
        async prepare(user) {
          await user.wordList();
          await propose(user, 0.3);
        },
        run: ({ api, reading, editor }) => api.readSentence({ ...reading, sentence: editor.origin.sentence }),
      },
      { name: 'Correct one place', run: (user) => apply(user, [user.editor.origin]) },
      { name: 'Count after correcting one place', run: recount },
      {
        name: 'List the places of a common word',
        prepare: (user) => propose(user, 0.6),
        async run({ api, reading, editor }) {
          editor.groups = await api.occurrences({ ...reading, correction: editor.correction, origin: editor.origin });
        },
      },
      {
        name: 'Correct them all',
        prepare: ({ editor }) =>
          editor.groups.flatMap(({ occurrences }) => occurrences.map(({ sentence, start }) => ({ sentence, start }))),
        run: apply,
      },
      { name: 'Count after correcting them all', kind: 'job', run: recount },
      {
        name: 'Undo that correction',
        async run(user) {
          assert.notEqual(await user.api.undo({}), null);
          await reload(user);
        },
      },
    ],
  },
];

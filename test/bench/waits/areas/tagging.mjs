// Adapting in the app, and tagging from the command line.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHOICE } from '../user.mjs';

const SENTENCE = '渡口的雾还没有散，船已经靠岸了。\n';
const ADAPTED = 'adapted';

export default [
  {
    needs: 'added',
    waits: [
      {
        name: 'Adapt',
        kind: 'job',
        peer: 'spacy',
        slow: true,
        async run(user) {
          await user.api.startAdaption({ name: ADAPTED, base: CHOICE.model, bookIds: [user.bookId], settings: {} });
          await user.jobs();
        },
      },
      {
        name: 'The first count after adapting',
        kind: 'job',
        inRelease: 'skipped',
        slow: true,
        async prepare(user) {
          const { domains } = (await user.overview()).models.find(({ name }) => name === ADAPTED);
          return { model: ADAPTED, domain: domains.at(-1) };
        },
        async run(user, choice) {
          await user.index(choice);
          await user.wordList(choice);
        },
      },
    ],
  },
  {
    needs: 'tagged',
    unstarted: true,
    waits: [
      {
        name: '`segment` one sentence',
        peer: 'jieba',
        peerText: SENTENCE,
        prepare: ({ folder }) => writeFileSync(join(folder, 'sentence.txt'), SENTENCE),
        command: ({ folder }) => ['segment', join(folder, 'sentence.txt')],
      },
      { name: '`segment` the book', peer: 'jieba', slow: true, command: ({ book }) => ['segment', book.path] },
    ],
  },
];

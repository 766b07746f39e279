// The review queue, and checking a random sample.
import assert from 'node:assert/strict';
import { CHOICE } from '../user.mjs';

const SAMPLE = 100;

async function check({ api, reading }, { start: sentence }) {
  const { tokens } = await api.sentenceToCheck({ ...reading, sentence });
  await api.checkSentence({ ...reading, sentence, words: tokens.map(({ start, end, tag }) => ({ start, end, tag })) });
}

const sampleOf = async ({ api }) => (await api.samples({}))[0];

const checks = [
  {
    name: `Check: draw ${SAMPLE} sentences`,
    prepare: (user) => user.openChapter(0),
    async run(user) {
      await user.api.drawSample({ text: user.scope.text, size: SAMPLE, seed: 1 });
      await Promise.all([user.overview(), sampleOf(user)]);
    },
  },
  {
    name: 'Check: show and confirm a sentence',
    prepare: sampleOf,
    async run(user, { sentences }) {
      await check(user, sentences[0]);
      await Promise.all([user.overview(), sampleOf(user)]);
    },
  },
  {
    name: 'Check: the figures',
    async prepare(user) {
      const sample = await sampleOf(user);
      for (const sentence of sample.sentences.slice(1)) await check(user, sentence);
      return sample;
    },
    run: async ({ api }, { id }) => assert.ok((await api.sampleFigures({ ...CHOICE, id })).cws),
  },
];

export default [
  {
    needs: 'tagged',
    waits: [
      {
        name: 'Review queue',
        prepare: (user) => user.wordList(),
        run: async ({ api, reading }) => assert.ok((await api.doubts(reading)).length > 0),
      },
      ...checks.map((wait) => ({ ...wait, inRelease: 'absent' })),
    ],
  },
];

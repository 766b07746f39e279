// Stands in for a model that reads each sentence as it is tagged, and is nearly sure of it.
import { discoverWords } from '../../main/engine/discovery/discover.ts';
import { WordList } from '../../main/engine/tagging/word-list.ts';
import { roleOf, ROLES } from '../../main/engine/text/labels.ts';
import { viewOf } from '../../main/engine/text/view.ts';
import { exampleOf } from '../../main/engine/training/examples.ts';

export const TAGS = ['n', 'nr', 'ns', 'v', 'w'];

export const wordsIn = (line) =>
  line.split(' ').map((token) => ({ word: token.split('_')[0], tag: token.split('_')[1] }));

export const exampleIn = (line) =>
  exampleOf(wordsIn(line).map(({ word, tag }) => [viewOf(word).symbols, TAGS.indexOf(tag)]));

/** `lines` are of `word_tag`, and are read in their order. */
export function readerOf(lines) {
  const corpus = lines.map((line) => line.replace(/_\w+ ?/g, '')).map((text) => ({ text, ...viewOf(text) }));
  const readings = lines.map(exampleIn).map(({ labels }) => ({
    labels,
    roles: Float32Array.from({ length: ROLES * labels.length }, (_, i) =>
      roleOf(labels[Math.floor(i / ROLES)]) === i % ROLES ? 0.97 : 0.01,
    ),
  }));
  return { corpus, tagger: { read: async ({ length }) => readings.splice(0, length) } };
}

export const sourceWith = (vocabulary) => ({
  model: { tags: TAGS, generalLexicon: { list: WordList.of([]), frequencies: [], classes: [] } },
  vocabulary: new Map(Object.entries(vocabulary)),
});

export async function discovered({ corpus, tagger }, source) {
  const search = discoverWords(corpus, tagger, source);
  let step = await search.next();
  while (!step.done) step = await search.next();
  return step.value;
}

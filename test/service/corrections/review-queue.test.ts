import { expect, test } from 'vitest';
import { reviewQueue } from '../../../main/service/corrections/review-queue.ts';
import { updateIndex } from '../../../main/service/counts/indexing.ts';
import { addText, PKU } from '../../support/counting.ts';
import { scratchWorkspace } from '../../support/tiny-workspace.ts';

const byCharacter = ({ text }) => ({
  tokens: Array.from(text.matchAll(/\S/gu), ({ 0: word, index: start }) => {
    return { word, tag: 'n', start, end: start + word.length, confidence: 0.5, cutConfidence: 0.5 };
  }),
});

test('a question has its words as the sentence writes them, and none joins words across a space', async () => {
  const workspace = scratchWorkspace();
  const bookId = await addText(workspace, '渡口', '好。𠮷来 ⾈到。');
  await updateIndex(workspace, bookId, PKU, { tagBook: async (_, __, sentences) => sentences.map(byCharacter) });
  const pairs = reviewQueue(workspace, { ...PKU, bookId }).filter(({ words }) => words.length > 1);
  expect(Object.fromEntries(pairs.map(({ words, example }) => [words.join(' '), example]))).toEqual({
    '𠮷 来': { sentence: 2, start: 0, end: 3 },
    '⾈ 到': { sentence: 2, start: 4, end: 6 },
  });
});

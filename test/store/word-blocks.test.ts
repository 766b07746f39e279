import { expect, test } from 'vitest';
import { typeAt } from '../../main/engine/counting/tagged-text.ts';
import { selectIndexedStarts, selectTaggedText } from '../../main/store/word-blocks.ts';
import {
  deleteIndexedSentences,
  insertIndexedSentences,
  reopenIndex,
  selectTypes,
} from '../../main/store/word-index.ts';
import { addText } from '../support/counting.ts';
import { scratchWorkspace } from '../support/tiny-workspace.ts';

test('words keep their order and offsets, in columns of any width, whatever order their sentences came in', async () => {
  const workspace = scratchWorkspace();
  const { db } = workspace;
  const index = reopenIndex(db, await addText(workspace, '渡口', '船来了。'), 'tagger', 0);
  let end = 0;
  // Markup can leave a gap of any length between two words, or inside one.
  const sentences = [0, 3, 300, 1, 70_000, 2].map((gap) => ({
    start: end,
    words: ['船', `来${gap}`].map((word) => {
      const start = end + gap;
      return { word, tag: 'n', start, end: (end = start + 1 + gap), confidence: 1, cutConfidence: 1 };
    }),
  }));
  insertIndexedSentences(db, index, sentences.slice(2).reverse(), false);
  insertIndexedSentences(db, index, sentences.slice(0, 3), false);
  deleteIndexedSentences(db, index, [sentences[1].start]);

  const kept = sentences.toSpliced(1, 1);
  const text = selectTaggedText(db, index, selectTypes(db, index));
  expect(Array.from(text.starts, (start, at) => [typeAt(text, at).word, start, text.ends[at]])).toEqual(
    kept.flatMap(({ words }) => words.map(({ word, start, end }) => [word, start, end])),
  );
  expect([...text.firstWords]).toEqual([0, 2, 4, 6, 8, 10]);
  expect(selectIndexedStarts(db, index)).toEqual(kept.map(({ start }) => start));
});

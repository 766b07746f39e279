import { expect, test } from 'vitest';
import { bookSentences } from '../../../main/service/books/books.ts';
import { excludePassage } from '../../../main/service/books/outline.ts';
import { applyCorrection } from '../../../main/service/corrections/corrections.ts';
import { comparisonBasis, runComparison } from '../../../main/service/evaluation/comparison.ts';
import { insertEntries } from '../../../main/store/dictionary.ts';
import { addText } from '../../support/counting.ts';
import { useTinyWorkspace } from '../../support/tiny-workspace.ts';

const tinyWorkspace = useTinyWorkspace();

test('a comparison follows the exclusions, corrections and dictionary, and each of them outdates it', async () => {
  const { workspace } = tinyWorkspace();
  const bookId = await addText(workspace, '渡口', '书屋出品。\n天亮船就来了。\n雨停人也走了。');
  const context = { workspace, runtime: async () => ({ threads: 1 }), yieldProgress: async () => {} };
  const compare = () => runComparison({ model: 'tiny', bookId, domains: ['S', 'S'] }, context);
  const [, second] = bookSentences(workspace, bookId);
  const correction = { text: '天亮船就', correctedWords: [{ start: 0, end: 4 }] };
  const changes = [
    () => excludePassage(workspace, bookId, { start: 0, end: 1 }),
    () => applyCorrection(workspace, bookId, correction, [{ sentence: second.start, start: 0 }]),
    () => workspace.write((db) => insertEntries(db, [{ word: '停人也走', force: true }])),
  ];
  const bases = [(await compare()).basis];
  for (const change of changes) {
    change();
    expect(bases).not.toContain(comparisonBasis(workspace, bookId));
    bases.push(comparisonBasis(workspace, bookId));
  }
  await addText(workspace, '河边', '他说。');
  const { basis, sentences } = await compare();
  expect(basis).toBe(bases.at(-1));
  expect(sentences.map(([words]) => words.map(({ word }) => word))).toEqual([
    expect.arrayContaining(['天亮船就']),
    expect.arrayContaining(['停人也走']),
  ]);
});

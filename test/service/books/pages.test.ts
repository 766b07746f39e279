import { expect, test } from 'vitest';
import { sentencesOf } from '../../../main/engine/text/sentences.ts';
import { PAGE_LENGTH, pagesOf } from '../../../main/service/books/reader.ts';
import { PARAGRAPHS, sourceOf } from '../../support/texts.ts';

test.each([
  ['\n', 2],
  ['', 4],
])('pages of paragraphs joined by %j hold all the text, and stay short', (joint, lengths) => {
  const text = Array(60).fill(PARAGRAPHS).flat().join(joint);
  const pages = pagesOf(sentencesOf(sourceOf(text))).map(({ start, end }) => text.slice(start, end));
  expect(pages.join(joint)).toBe(text);
  expect(Math.max(...pages.map(({ length }) => length))).toBeLessThan(lengths * PAGE_LENGTH);
});

import { expect, test } from 'vitest';
import { draftOf, correctionOf, retag, spell, toggleCut } from '../../../../renderer/shared/cutting/draft.ts';

const span = (start: number, end: number) => ({ start, end });
// 老 | 船工 | 阿 | 苇, then a space and 来
const READING = {
  text: '老船工阿苇 来',
  tokens: [span(0, 1), span(1, 3), span(3, 4), span(4, 5), span(6, 7)],
  pieces: [0, 1, 2, 3, 4, 6].map((at) => span(at, at + 1)),
  correctedWords: [{ ...span(1, 3), tag: 'n' }],
};
const DRAFT = draftOf(READING, span(3, 4));
const toggled = (draft, ...gaps: number[]) =>
  gaps.reduce((now, gap) => toggleCut(now, READING.pieces[gap], READING.pieces[gap + 1]), draft);
const outcome = (draft) => [
  spell(correctionOf(draft).correction),
  correctionOf(draft).start,
  correctionOf(draft).changed,
];

test('a correction holds the words from the first change to the last, and no others', () => {
  expect(outcome(toggled(DRAFT, 3))).toEqual(['阿苇', 3, true]);
  expect(outcome(toggled(DRAFT, 1))).toEqual(['船 | 工', 1, true]);
  expect(outcome(toggled(DRAFT, 4))).toEqual(['苇 来', 4, true]);
  expect(outcome(retag(toggled(DRAFT, 3), 0, 'a'))).toEqual(['老/a | 船工/n | 阿苇', 0, true]);
});

test('with every change taken back, it confirms the chosen word', () => {
  expect(outcome(toggled(DRAFT, 1, 4, 1, 4))).toEqual(['阿', 3, false]);
});

test('a corrected tag can be left to the model again', () => {
  expect(outcome(retag(DRAFT, 1, undefined))).toEqual(['船工', 1, true]);
});

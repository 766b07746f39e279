import { expect, test } from 'vitest';
import { editingOf, moveTo, moveToWord, toggleCut, typeTag } from '../../../../renderer/screens/check/editing.ts';

const TEXT = '阿苇等12天';
const reading = {
  pieces: [0, 1, 2, 3, 5].map((start, at, all) => ({ start, end: all[at + 1] ?? TEXT.length })),
  tokens: [
    { start: 0, end: 1, tag: 'h' },
    { start: 1, end: 3, tag: 'v' },
    { start: 3, end: 6, tag: 't' },
  ],
};
const TAGS = ['Ng', 'h', 'm', 'n', 'nr', 'ns', 't', 'v'];
const spelt = ({ words }) => words.map(({ start, end, tag = '?' }) => `${TEXT.slice(start, end)}/${tag}`).join(' ');
const type = (editing, keys) => [...keys].reduce((each, key) => typeTag(reading, each, key, TAGS), editing);

test('a new word has no tag, a number stays whole, and a word that comes back has its tag again', () => {
  const split = toggleCut(reading, moveTo(reading, editingOf(reading), 3));
  expect(spelt(split)).toBe('阿/h 苇等/v 12/? 天/?');
  expect(spelt(toggleCut(reading, split))).toBe('阿/h 苇等/v 12天/t');
  expect(spelt(toggleCut(reading, moveToWord(reading, split, 1)))).toBe('阿/h 苇等12/? 天/?');
  expect(spelt(toggleCut(reading, moveToWord(reading, split, 99)))).toBe(spelt(split));
});

test.each([
  ['n', 'n'],
  ['nr', 'nr'],
  ['ng', 'Ng'],
  ['NS', 'ns'],
  ['nv', 'v'],
  ['n!r', 'nr'],
  ['x', 'h'],
])('typing %s gives the tag %s', (keys, tag) => {
  expect(type(editingOf(reading), keys).words[0].tag).toBe(tag);
});

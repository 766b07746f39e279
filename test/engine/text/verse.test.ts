import { expect, test } from 'vitest';
import { findVerse } from '../../../main/engine/text/verse.ts';

/** The numbers of the first and the last sentence of each poem. */
function verseIn(...texts: string[]) {
  return findVerse(texts.map((text, start) => ({ text, start, end: start + 1 }))).map(({ start, end }) => [
    start,
    end - 1,
  ]);
}

const [FIVES, SEVENS] = ['雾散渡船来，潮平两岸开。', '一篙撑破江心月，半夜归来灯未灭。'];
const PROSE = '老船工抬起头来看了看天色，便把缆绳解开了，也不说话。';

test('two couplets are verse, in one sentence or two, quoted or not, and one is not', () => {
  expect(
    verseIn(PROSE, FIVES, SEVENS, PROSE, FIVES, '他笑了一笑，没有再问下去，只顾着低头收拾那张破了的渔网。'),
  ).toEqual([[1, 2]]);
  expect(verseIn(PROSE, `“${FIVES.replace('。', '；')}${FIVES}”`)).toEqual([[1, 1]]);
  expect(verseIn(FIVES.replace('。', '；') + SEVENS)).toEqual([]); // Prose often runs so, and a poem keeps its metre.
  expect(verseIn('江风初起，吹来两岸芦花；夜雨才停，洗出一天星斗。')).toEqual([[0, 0]]);
});

test('a long poem may have an uneven sentence in it, but prose does not join two chance couplets', () => {
  expect(verseIn(FIVES, SEVENS, '风也停，雨也停，渡口无人水自清。', FIVES)).toEqual([[0, 3]]);
  expect(verseIn(FIVES, '他就走了。', SEVENS)).toEqual([]);
  expect(verseIn('。', '！', '。', '？')).toEqual([]);
});

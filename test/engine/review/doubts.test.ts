import { expect, test } from 'vitest';
import { rankDoubts } from '../../../main/engine/review/doubts.ts';

/** A word with ? after it is doubtful, and one with ! is corrected. */
function sentencesOf(lines: string[]) {
  return lines.map((line, start) => {
    let end = 0;
    const tokens = line.split(' ').map((marked) => {
      const word = marked.replace(/[?!]/, '');
      return { word, start: end, end: (end += word.length), cutConfidence: marked.endsWith('?') ? 0.4 : 1, marked };
    });
    return { start, tokens, correctedWords: tokens.filter(({ marked }) => marked.endsWith('!')) };
  });
}

const ranked = (lines: string[]) => rankDoubts(sentencesOf(lines)).map(({ words }) => words.join(' '));

test('a doubtful word comes before a commoner sure one, and the commoner of two doubtful ones first', () => {
  expect(ranked(['渡口', '渡口', '渡口', '渡口', '雾散?', '船来?', '船来?'])).toEqual(['船来', '雾散', '渡口']);
});

test('a word whose parts are common comes before a commoner one whose parts are not', () => {
  expect(ranked(['阿苇', '阿苇', '阿苇', '河上', '河上', '河', '河', '上', '上'])).toEqual(['河上', '阿苇']);
});

test('neighbours that keep together come before those that also occur apart', () => {
  const order = ranked(['的 船', '的 船', '的', '的', '船', '船', '阿 苇', '阿 苇']);
  expect(order).toEqual(['阿 苇', '的 船']);
});

test('neighbours that are one word elsewhere come first', () => {
  expect(ranked(['大 雨', '大 雨', '阿 苇', '阿 苇', '阿苇'])[0]).toBe('阿 苇');
});

test('punctuation and corrected words are not asked about', () => {
  expect(ranked(['阿苇! 来 ， 了 。'])).toEqual([]);
});

test('the example is the occurrence with the surest surroundings', () => {
  const doubt = rankDoubts(sentencesOf(['老? 船工', '， 船工 。'])).find(({ words }) => String(words) === '船工');
  expect(doubt).toEqual({ words: ['船工'], count: 2, example: { sentence: 1, start: 1, end: 3 } });
});

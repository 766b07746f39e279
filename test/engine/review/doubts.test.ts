import { expect, test } from 'vitest';
import { mendedShare, rankQuestions, WEIGHTS } from '../../../main/engine/review/doubts.ts';
import { Questions } from '../../../main/engine/review/questions.ts';
import { reviewedSentences } from '../../../main/engine/review/sentences.ts';

/** Words are nouns unless tagged. After one, ? doubts its cut, ~ only its tag, and ! says that it is corrected. */
function textOf(lines: string[]) {
  const sentences = lines.map((line) => {
    let end = 0;
    return line.split(' ').map((marked) => {
      const [word, tag = 'n'] = marked.replace(/[?!~]/, '').split('/');
      const [confidence, cutConfidence] = [/[?~]$/, /\?$/].map((mark) => (mark.test(marked) ? 0.4 : 0.99));
      return { word, tag, start: end, end: (end += word.length), confidence, cutConfidence, marked };
    });
  });
  return { ...reviewedSentences(sentences), corrected: sentences.flat().map(({ marked }) => marked.endsWith('!')) };
}

const doubtsIn = (lines: string[], source = {}) => [...rankQuestions(textOf(lines), new Map(Object.entries(source)))];
const ranked = (lines: string[], source = {}) => doubtsIn(lines, source).map(({ words }) => words.join(' '));
const pairs = (lines: string[]) => ranked(lines).filter((words) => words.includes(' '));
const times = (count: number, line: string) => Array(count).fill(line);

test('a doubtful word comes before a commoner sure one, and the commoner of two doubtful ones first', () => {
  expect(ranked(['渡口', '渡口', '渡口', '渡口', '雾散?', '船来?', '船来?'])).toEqual(['船来', '雾散', '渡口']);
});

test('a word that the model knows well does not lead by being common, in either script', () => {
  expect(ranked([...times(300, '我們'), ...times(5, '船来?')], { 我们: 5000 })).toEqual(['船来', '我們']);
});

test('each tag of a word is a question, for a single character too', () => {
  expect(doubtsIn(['撑/v', '撑/v', '撑/v', '撑/q~', '撑/q~'])).toMatchObject([
    { words: ['撑'], tag: 'q', count: 2 },
    { words: ['撑'], tag: 'v', count: 3 },
  ]);
});

test('a word whose parts are common comes before one whose parts are not', () => {
  const order = ranked(['阿苇', '阿苇', '河上', '河上', '河', '河', '上', '上']);
  expect(order.indexOf('河上')).toBeLessThan(order.indexOf('阿苇'));
});

test('neighbours that keep together come before those that also occur apart', () => {
  expect(pairs(['的 船', '的 船', '的', '的', '船', '船', '阿 苇', '阿 苇'])).toEqual(['阿 苇', '的 船']);
});

test('neighbours that are one word elsewhere come first', () => {
  expect(pairs(['大 雨', '大 雨', '阿 苇', '阿 苇', '阿苇'])).toEqual(['阿 苇', '大 雨']);
});

test('punctuation and corrected words are not asked about', () => {
  expect(ranked(['阿苇! ， 来! 。'])).toEqual([]);
});

test('the example is the surest occurrence', () => {
  expect(doubtsIn(['船工?', '， 船工 。', '船工~'])).toEqual([
    { words: ['船工'], tag: 'n', count: 3, example: { from: 2, to: 3 } },
  ]);
});

test('weighing the rare questions last gives the order of weighing them all', () => {
  const words = ['船', '阿苇?', '渡口~', '来/v', '来/n?', '河上', '的'];
  const lines = words.flatMap((first, at) =>
    words.flatMap((next, gap) => times((at * at + gap) % 11, `${first} ${next}`)),
  );
  const questions = new Questions(textOf(lines), new Map());
  const weighed = questions.counts.map((count, number) => {
    const question = questions.question(number);
    return {
      question,
      worth: count * mendedShare(questions.cues(number), WEIGHTS[question.tag ? 'word' : 'pair']) ** 1.5,
    };
  });
  expect(doubtsIn(lines)).toEqual(weighed.sort((a, b) => b.worth - a.worth).map(({ question }) => question));
});

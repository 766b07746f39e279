import { expect, test, vi } from 'vitest';
import { bookSentences } from '../../../main/service/books/books.ts';
import { excludePassage } from '../../../main/service/books/outline.ts';
import { applyCorrection, correctedWordsOf } from '../../../main/service/corrections/corrections.ts';
import { disputedWords, skipDoubt } from '../../../main/service/corrections/review-queue.ts';
import { updateIndex } from '../../../main/service/counts/indexing.ts';
import { listChanges, revertChange } from '../../../main/service/domains/changes.ts';
import { difficultyOf } from '../../../main/service/domains/difficulty.ts';
import { travel } from '../../../main/service/history/history.ts';
import { keepsBaseTags } from '../../../main/service/models/kinship.ts';
import { addText, PKU } from '../../support/counting.ts';
import { scratchWorkspace } from '../../support/workspace.ts';

// `pku` stands for a model adapted from `ud`, and each reads as it is told to.
vi.mock('../../../main/service/models/kinship.ts', () => ({
  baseOf: () => 'ud',
  keepsBaseTags: vi.fn(() => true),
}));
const BASE = { model: 'ud', domain: 'S' };

/** Lines like `船/n 来/v? 。/w`, where the model is half sure of a word with ? after it. */
async function bookOf(adapted: string[], base = adapted) {
  const workspace = scratchWorkspace();
  const bookId = await addText(workspace, '渡口', adapted.map((line) => line.replace(/\/\w+\?? ?/g, '')).join('\n'));
  const sentences = [...bookSentences(workspace, bookId)];
  function tokensOf(line: string) {
    let end = 0;
    return line.split(' ').map((each) => {
      const [word, tag] = each.replace('?', '').split('/');
      return {
        word,
        tag,
        start: end,
        end: (end += word.length),
        confidence: each.endsWith('?') ? 0.5 : 1,
        cutConfidence: 1,
      };
    });
  }
  const tagBook = async ({ model }, _, some) =>
    some.map(({ start }) => ({
      tokens: tokensOf((model === 'ud' ? base : adapted)[sentences.findIndex((each) => each.start === start)]),
    }));
  for (const choice of [PKU, BASE]) await updateIndex(workspace, bookId, choice, { tagBook });
  return { workspace, bookId, sentences, taggers: { tagBook }, reading: { ...PKU, bookId } };
}

const spelt = ({ readings, count }) => [
  ...readings.map((words) => words.map(({ word, tag }) => `${word}/${tag}`).join(' ')),
  count,
];
const changedBook = () =>
  bookOf(
    ['𠮷/nr 说/n 阿苇/nr 。/w', '阿苇/nr 来/v 。/w', '阿苇/nr 说/v 。/w', '阿苇/nr 走/v 。/w', '问/v 阿苇/nr 。/w'],
    [
      '𠮷/nr 说/v 阿/h 苇/n 。/w',
      '阿/h 苇/n 来/v 。/w',
      '阿苇/nr 说/v 。/w',
      '阿苇/ns 走/v 。/w',
      '问/v 阿/h 苇/n 。/w',
    ],
  );

test('every change is listed, the commonest first, with where it first comes; what is left out has none', async () => {
  const { workspace, bookId, sentences, reading } = await changedBook();
  excludePassage(workspace, bookId, sentences[4]);
  const { differences, ...figures } = listChanges(workspace, reading);
  expect(figures).toEqual({ words: 13, sameWords: 11, sameWordsAndTags: 9, withTags: true });
  expect(differences.map(spelt)).toEqual([
    ['阿苇/nr', '阿/h 苇/n', 2],
    ['说/n', '说/v', 1],
    ['阿苇/nr', '阿苇/ns', 1],
  ]);
  expect(differences[0].first).toEqual({ site: { sentence: 0, start: 3, end: 5 }, span: { start: 2, end: 4 } });

  vi.mocked(keepsBaseTags).mockReturnValueOnce(false);
  expect(listChanges(workspace, reading).differences.map(spelt)).toEqual([['阿苇/', '阿/ 苇/', 2]]);
});

test('reverting corrects just the places with that change, and can be undone', async () => {
  const { workspace, bookId, sentences, taggers, reading } = await changedBook();
  const [{ readings }] = listChanges(workspace, reading).differences;
  await revertChange(workspace, taggers, { ...reading, readings });
  const wordsAt = (start: number) => [
    { start, end: start + 1, tag: 'h' },
    { start: start + 1, end: start + 2, tag: 'n' },
  ];
  expect([...correctedWordsOf(workspace, bookId)]).toEqual([
    [0, wordsAt(3)],
    [sentences[1].start, wordsAt(0)],
    [sentences[4].start, wordsAt(1)],
  ]);
  travel(workspace, 'undo');
  expect(correctedWordsOf(workspace, bookId).size).toBe(0);
  await expect(revertChange(workspace, taggers, { ...reading, readings: readings.toReversed() })).rejects.toMatchObject(
    {
      code: 'changeGone',
    },
  );
});

test('differences become questions, until they are corrected or skipped', async () => {
  const { workspace, bookId, reading } = await changedBook();
  const comparison = { domains: ['ST_1', 'ST_2'], ...listChanges(workspace, reading) };
  const asked = () => disputedWords(workspace, bookId, comparison);
  expect(asked().map(({ words }) => words.join(' '))).toEqual(['阿 苇', '说', '阿苇']);
  expect(asked()[1].readings[1]).toEqual({ domain: 'ST_2', words: [{ word: '说', tag: 'v' }] });
  applyCorrection(workspace, bookId, { text: '说', correctedWords: [{ start: 0, end: 1 }] }, [asked()[1].example]);
  skipDoubt(workspace, { bookId, words: ['阿', '苇'] });
  expect(asked().map(({ words }) => words.join(' '))).toEqual(['阿苇']);
});

test('doubt is summed by chapter, apart for prose and verse, without punctuation or what is left out', async () => {
  const couplet = (mark: string) => `雾散/v${mark} 渡船来/v ，/w? 潮平/v 两岸开/v 。/w`;
  const { workspace, bookId, sentences, reading } = await bookOf([
    ...['第一章/m', '船/n? 来/v 。/w', couplet(''), couplet('?')],
    ...['第二章/m', couplet('?'), couplet('?'), '书屋/n? 出品/v? 。/w'],
  ]);
  excludePassage(workspace, bookId, sentences[7]);
  const { prose, verse, chapters, poems } = difficultyOf(workspace, reading);
  expect([prose, verse]).toEqual([
    { words: 4, doubt: 0.5 },
    { words: 16, doubt: 1.5 },
  ]);
  expect(chapters.map((chapter) => [chapter.number, chapter.prose.doubt, chapter.verse.doubt])).toEqual([
    [1, 0.5, 0.5],
    [2, 0, 1],
  ]);
  expect(poems.map(({ chapter, start, end }) => [chapter, start, end])).toEqual([
    [2, sentences[5].start, sentences[6].end],
    [1, sentences[2].start, sentences[3].end],
  ]);
});

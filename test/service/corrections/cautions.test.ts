import { expect, test } from 'vitest';
import { cautioner, standingAt } from '../../../main/service/corrections/cautions.ts';

/** From words such as `一 块`, of which those with a tag, as in `一块/m`, are corrected. */
function wordsOf(spelled) {
  let end = 0;
  return spelled.split(' ').map((each) => {
    const [word, tag] = each.split('/');
    return { word, start: end, end: (end += word.length), tag };
  });
}
const bare = (words) => words.map(({ start, end, tag }) => ({ start, end, tag }));

/** The cautions for making the first of these occurrences `wanted`. */
function cautions(wanted, ...occurrences) {
  const text = wanted.replace(/\/\w+| /g, '');
  const all = occurrences
    .map(wordsOf)
    .map((words) => standingAt({ start: 0, end: text.length }, words, bare(words.filter(({ tag }) => tag))));
  return all.map(cautioner({ text, correctedWords: bare(wordsOf(wanted)) }, all[0], all)).map((each) => each ?? '✓');
}

test('to confirm a cut, or to tag it, recuts nothing', () => {
  expect(cautions('一块', '一块', '一块', '一 块', '一 块儿')).toEqual(['✓', '✓', 'otherCut', 'crosses']);
  expect(cautions('一 块', '一 块', '一块')).toEqual(['✓', 'otherCut']);
  expect(cautions('一块/d', '一块', '一 块')).toEqual(['✓', 'otherCut']);
});

test('a new cut is meant for every other cut of the same characters', () => {
  expect(cautions('柳阿苇', '柳 阿苇', '柳阿 苇', '柳阿苇', '柳/n 阿苇')).toEqual(['✓', '✓', '✓', 'corrected']);
});

test('a change to a correction goes where that went, and not to its exceptions', () => {
  const occurrences = ['阿苇/nr', '阿苇/nr', '阿 苇', '阿苇', '阿/e 苇/n'];
  for (const wanted of ['阿苇/ns', '阿苇/nr', '阿 苇']) {
    expect(cautions(wanted, ...occurrences)).toEqual(['✓', '✓', 'passedOver', 'passedOver', 'corrected']);
  }
});

test('a correction that was made in one place can be spread', () => {
  expect(cautions('阿苇/nr', '阿苇/nr', '阿 苇')).toEqual(['✓', '✓']);
});

test('a new tag is meant for the word where it has the same old one, but a name is a name everywhere', () => {
  const all = ['v', 'v', 'n', 'q'].map((tag) => standingAt({ start: 0, end: 1 }, wordsOf(`篙/${tag}`), []));
  const tagging = (tag) => all.map(cautioner({ text: '篙', correctedWords: bare(wordsOf(`篙/${tag}`)) }, all[0], all));
  expect(tagging('n')).toEqual([undefined, undefined, undefined, 'otherTag']);
  expect(tagging('v')).toEqual([undefined, undefined, 'otherTag', 'otherTag']);
  expect(tagging('nr')).toEqual([undefined, undefined, undefined, undefined]);
});

import { describe, expect, test } from 'vitest';
import { cutter } from '../../../main/engine/text/excerpt.ts';
import { paragraphsOf } from '../../../main/engine/text/paragraphs.ts';
import { PARAGRAPHS, sourceOf, split, wrap } from '../../support/texts.ts';

const paragraphs = (text: string) => Array.from(paragraphsOf(sourceOf(text)), (paragraph) => paragraph.text);

describe.each([10, 17, 24, 30])('a text wrapped at %i characters', (width) => {
  test.each([
    ['indented paragraphs', (p: string) => wrap(`\u3000\u3000${p}`, width).join('\r\n'), '\r\n'],
    ['blank lines between paragraphs', (p: string) => wrap(p, width).join('\n'), '\n\n'],
    ['a blank line after every line', (p: string) => wrap(p, width).join('\n\n'), '\n\n\n'],
    ['line-break tags', (p: string) => `<p>${wrap(p, width).join('<br>')}</p>`, '\n'],
  ])('with %s gives back its paragraphs', (_, layOut, between) => {
    expect(paragraphs(PARAGRAPHS.map(layOut).join(between))).toEqual(PARAGRAPHS);
  });

  test('with every line indented alike gives back its sentences', () => {
    const lines = PARAGRAPHS.flatMap((paragraph) => wrap(paragraph, width)).map((line) => `    ${line} `);
    expect(split(lines.join('\n'))).toEqual(split(PARAGRAPHS.join('\n')));
  });
});

test('a rejoined word spans its line break and indent', () => {
  const text = `  ${wrap(PARAGRAPHS[0], 16).join('\n  ')}`;
  const [paragraph] = paragraphsOf(sourceOf(text));
  const { text: word, start, end } = cutter(paragraph)(15, 17);
  expect([word, text.slice(start, end)]).toEqual(['缆绳', '缆\n  绳']);
});

test('headings and verse in a wrapped text keep their own lines', () => {
  const own = ['第一回\u3000老船工渡口看天\u3000年轻人冒雨', '一江烟水一江风，', '半在舟中半梦中。'];
  const lines = [...own, ...PARAGRAPHS.flatMap((paragraph) => wrap(paragraph, 19))];
  expect(paragraphs(lines.join('\n')).slice(0, 4)).toEqual([...own, PARAGRAPHS[0]]);
});

test('a wrap between Latin words is a space, and one through a number is nothing', () => {
  const lines = [
    '他在河边等着，读一本叫做Old',
    'River的书，一直读到了第123',
    '4页，才看见有一条小船从雾里慢慢',
    '地划出来，船上坐着一个戴草帽的老',
    '人。',
  ];
  expect(paragraphs(lines.join('\n'))[0]).toMatch(/Old River.*1234页/);
});

test.each([
  ['one sentence a line', split(PARAGRAPHS.join(''))],
  ['one sentence a line without end marks', split(PARAGRAPHS.join('')).map((s) => s.replace(/[。？”]+$/, ''))],
  [
    'punctuated verse',
    ['一江烟水一江风，半在舟中半梦中。', '两岸青山留不住，夕阳又过小桥东。', '芦花开后雁声空，渔火三更点点红。'],
  ],
  [
    'verse without end marks',
    ['一江烟水一江风，半在舟中半梦中', '两岸青山留不住，夕阳又过小桥东', '芦花开后雁声空，渔火三更点点红'],
  ],
  ['unpunctuated verse', ['我在河的这一边等你', '你在河的那一边看云', '船在河的正中间睡着', '谁也不肯先开口说话']],
  [
    'a table of contents',
    ['第一回 老船工渡口看天色', '第二回 年轻人冒雨，失书箱', '第三回 山中，先生闭门不见', '正文'],
  ],
])('%s is not taken for wrapped text', (_, lines) => {
  expect(paragraphs(lines.join('\n'))).toEqual(lines);
});

test('a title after a full line keeps its own, and so does a speech where speeches start paragraphs', () => {
  const [full, speech] = ['老船工把缆绳解开了又慢慢地系上。', '“今天还过河吗？”'];
  const own = [full, '大雨', ...Array<string[]>(3).fill(['没有人回答。', speech]).flat(), full, speech];
  const lines = [...PARAGRAPHS.flatMap((paragraph) => wrap(paragraph, 16)), ...own];
  expect(paragraphs(lines.join('\n')).slice(-own.length)).toEqual(own);
});

test('a text wrapped at two widths, or only in part, gives back its sentences', () => {
  const at = (width: number) => PARAGRAPHS.flatMap((paragraph) => wrap(paragraph, width));
  const others = PARAGRAPHS.flatMap((paragraph) => wrap(`后来${paragraph}`, 18));
  const clean = [...PARAGRAPHS, ...PARAGRAPHS.map((paragraph) => `后来${paragraph}`)];
  for (const first of [at(30), PARAGRAPHS]) {
    expect(split([...first, ...others].join('\n'))).toEqual(split(clean.join('\n')));
  }
});

describe('strays', () => {
  const text = PARAGRAPHS.map((paragraph) => `  ${paragraph}`).join('\n');

  test.each([
    ['a break in mid-word', '四十年的船，从来没\n  有'],
    ['a break with a blank line', '对岸来了一个背着书箱的年\n\n轻'],
    ['a break with no indent after it', '说是要到山里去找一位\n先生'],
    ['a break before a mark', '太阳刚刚偏西，雨就下来了\n，'],
    ['a break before a closing quote', '下午有大雨。\n”'],
    ['spaces', '镇上的人都知 道，他在这条 河上撑了四十年的船，从 来'],
    ['wide spaces', '对岸来了一个背着书箱的年\u3000轻'],
  ])('%s is stepped over', (_, broken) => {
    const damaged = text.replace(broken.replace(/\s/g, ''), broken);
    expect(damaged).not.toBe(text);
    expect(paragraphs(damaged)).toEqual(PARAGRAPHS);
  });

  test.each([
    ['曰', '风起，云散，一江秋水向东流。', 2],
    ['叹道', '一江烟水一江风，半在舟中半梦中。', 2],
    ['才知道', '船已经开走了，只好等明天再来。', 1],
  ])('among stray breaks, the one between %s and %s leaves %i paragraphs', (word, next, count) => {
    const broken = PARAGRAPHS.map((each) => `${each}他们都是年\n轻人，谁也不怕。`);
    const lines = [...broken, `他到了渡口。看过墙上的字，${word}`, next];
    expect(paragraphs(lines.join('\n'))).toHaveLength(PARAGRAPHS.length + count);
  });

  test('a space after every character is stepped over, and a word spans its own', () => {
    const spaced = text.replace(/(?<=\p{Script=Han})(?=\p{Script=Han})/gu, ' ');
    expect(paragraphs(spaced)).toEqual(PARAGRAPHS);
    const [first] = paragraphsOf(sourceOf(spaced));
    const { start, end } = cutter(first)(0, 2);
    expect(spaced.slice(start, end)).toBe('渡 口');
  });

  test.each([
    ['a paragraph that lacks its full stop', ['他在河边等了很久，终于转身走了', PARAGRAPHS[1]]],
    ['a heading before a word that it could begin', ['第一章 雾散了，船来了，人要小', '心里有事的人睡不着。']],
    ['text that is cut into words', ['渡船 已经 离开 了 码头 ， 他 不 是 一 个 人 。']],
    ['spaces between clauses', ['雨停了 我们走吧，船还在 人不见了。', '年 轻 人']],
  ])('%s is left alone', (_, lines) => {
    expect(paragraphs(lines.join('\n'))).toEqual(lines);
  });
});

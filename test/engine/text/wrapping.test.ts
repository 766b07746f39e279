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

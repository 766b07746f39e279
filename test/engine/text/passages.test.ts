import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findChapters, numberChapters } from '../../../main/engine/text/chapters.ts';
import { findPassages } from '../../../main/engine/text/passages.ts';
import { sentencesOf } from '../../../main/engine/text/sentences.ts';
import { covers, mergeSpans, subtractSpans } from '../../../main/engine/text/spans.ts';
import { PARAGRAPHS, sourceOf } from '../../support/texts.ts';

const [A, B, C, D, E] = PARAGRAPHS;

function found(kind: string, ...lines: string[]) {
  const source = sourceOf(lines.join('\n'));
  const sentences = [...sentencesOf(source)];
  const passages = findPassages(() => sentences, numberChapters(findChapters(source), 0, source.text.length));
  return passages.filter((each) => each.kind === kind).map(({ start, end }) => source.text.slice(start, end));
}

const amongProse = (lines: string[]) => lines.flatMap((line, at) => [PARAGRAPHS[at % 5], line]);

describe('watermarks', () => {
  test.each([
    [['www.example.com 青灯书屋', 'ＷｗＷ。ｅxample。ｃｏｍ青*灯*书*屋', 'w w w/exam ple.c om（青灯／书屋）']],
    [['青_灯_阁_藏_书', '青*灯*阁*藏*书', '【青|灯|阁|藏|书】']],
    [Array(5).fill('青 灯 书 城')],
    [Array(5).fill('青灯阁 qingdeng.example')],
    [Array(24).fill('【青灯阁】')],
    [Array(3).fill('更多精彩，尽在青灯阁！')],
    [Array(3).fill('青燈閣為您提供精彩小說。')],
    [Array(3).fill('本章未完，請點擊下一頁繼續閱讀。')],
  ])('%j are found', (lines) => {
    expect(found('watermark', ...amongProse(lines))).toEqual(lines);
  });

  test.each([
    ['本书来自青灯小说网，更新最快。', 5],
    ['（青灯阁 ｑｉｎｇｄｅｎｇ．ｅｘａｍｐｌｅ）', 5],
    ['青灯书屋', 5],
    ['【青灯阁】', 24],
  ])('%s at the end of a paragraph leaves the prose before it', (mark, length) => {
    const lines = Array.from({ length }, (_, at) => PARAGRAPHS[at % 5] + mark);
    expect(found('watermark', ...lines)).toEqual(Array(length).fill(mark));
  });

  test.each([
    [Array(12).fill('欲知后事如何，且听下回分解。')],
    [Array(12).fill('有诗为证')],
    [Array(6).fill('快整理行李！')],
    [Array(6).fill('又是文学……')],
    [Array(6).fill('Mr.Smith！')],
    [Array(12).fill('【西江月】')],
    [Array(24).fill('【系统提示】')],
    [Array.from({ length: 24 }, (_, at) => `【获得经验${at}点】`)],
    [Array(4).fill('他翻到下一页，继续阅读。')],
    [Array(4).fill('船票(单程)三十元/人')],
    [Array(6).fill('“你在写小说？”')],
    [
      [
        '他打开www.example.com查了船期。',
        '船票要在www.example.com上订，别处没有。',
        '连www.example.com也打不开了，真是急人。',
      ],
    ],
  ])('%j are prose', (lines) => {
    expect(found('watermark', ...amongProse(lines))).toEqual([]);
  });
});

describe("an editor's notes", () => {
  test.each([
    ['marked, under a heading', ['【注释】', '[1]缆绳：系船的粗绳。', '又作揽绳。', '[2]时辰：两小时。'], [C]],
    ['numbered', ['注 释：', '1.缆绳：系船的粗绳。', '2.时辰：两小时。'], [C, '3个人上了船。']],
    ['unmarked, up to the next chapter', ['註釋', '缆绳是系船的粗绳。', '一个时辰是两小时。'], ['第二章 夜雨', C]],
    ['on the line of their heading', ['注：缆绳是系船的粗绳。'], [C]],
  ])('%s', (_, notes, after) => {
    expect(found('notes', '第一章 渡口', A, B, ...notes, ...after, E)).toEqual([notes.join('\n')]);
  });

  test('without a heading, they answer marks in the text', () => {
    const lines = ['他解开缆绳①，等了一个时辰②。', '①系船的粗绳。', '②两小时。', '雨③停了。', '③一作雪。', D];
    expect(found('notes', ...lines)).toEqual([lines.slice(1, 3).join('\n'), lines[4]]);
  });

  test('lists, and prose about notes, are text', () => {
    expect(found('notes', '规矩有两条：', '①不许夜渡。', '②不许赊账。', '注解是他自己写的。', '“注！”', D)).toEqual([]);
  });
});

test('of a passage that the preface quotes, the copy in the preface is the repeat', () => {
  const ending = [A, B, C, E].join('\n');
  const text = ['序', '结尾是这样写的。', ending, '第一章 渡口', '天亮了。', '第二章 夜雨', ending].join('\n');
  const source = sourceOf(text);
  const passages = findPassages(() => sentencesOf(source), numberChapters(findChapters(source), 0, text.length));
  const start = text.indexOf(ending);
  expect(passages.filter(({ kind }) => kind === 'repeat')).toEqual([
    { kind: 'repeat', start, end: start + ending.length },
  ]);
});

test('what is left of spans outside holes is what only the spans cover', () => {
  const spans = fc
    .array(fc.tuple(fc.nat(40), fc.nat(6)))
    .map((pairs) => mergeSpans(pairs.map(([start, length]) => ({ start, end: start + length + 1 }))));
  const holds = (list: { start: number; end: number }[], at: number) => list.some((s) => s.start <= at && at < s.end);
  const property = fc.property(spans, spans, fc.nat(50), (whole, holes, at) => {
    expect(covers(subtractSpans(whole, holes), at)).toBe(holds(whole, at) && !holds(holes, at));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

import { expect, test } from 'vitest';
import { findGaps } from '../../../main/engine/text/chapter-gaps.ts';
import { findChapters } from '../../../main/engine/text/chapters.ts';
import { PARAGRAPHS, sourceOf } from '../../support/texts.ts';

const [PROSE] = PARAGRAPHS;
const titles = (lines: string[], markup?: 'markdown') =>
  findChapters(sourceOf(lines.join('\n'), markup)).map(({ title }) => title);
const withProse = (headings: string[]) => headings.flatMap((heading) => [heading, PROSE]);

test.each([
  [['第一回：渡口看天，书生问路', '第九十九回\u3000过河', '第一零零回  归山']],
  [['楔子', '第1章 你是谁？', '第２章雨', '尾声']],
  [['第一卷 山 第一章 起', '第二卷 水 第一章 承']],
  [['第2章 过河（上）', '第2章 过河（下）', '第五章分手', '第六章合作', '第七章快跑！']],
  [['卷一', '卷之二 河上']],
  [['渡口', '大雨', '山中的先生']],
  [['一', '二', '三']],
  [['Chapter Nineteen', 'CHAPTER TWENTY 渡口', 'Chapter Twenty-One: 大雨']],
  [['1-1 渡口', '1-2 大雨', '2-1 进山', '2-2']],
  [['1.1 渡口', '1.2 大雨', '2.1 进山']],
  [['1.船开了。', '2.雨停了。', '3.他走了。']],
])('finds %j', (headings) => {
  expect(titles(withProse(headings))).toEqual(headings);
});

test('prose that starts like a heading, and a heading said twice, open no chapter', () => {
  const lookalikes = ['第一回 渡口', '第一回渡口——', '第二回是在冬天，河上结了冰。', '第三回合他就输了', '第二回 大雨'];
  expect(titles(withProse(lookalikes))).toEqual(['第一回 渡口', '第二回 大雨']);
});

test('a table of contents and a preface come before the first chapter', () => {
  const headings = ['第一章 渡口', '第二章 大雨', '第三章 进山', '尾声'];
  const lines = ['渡河记', '目录', ...headings, '序', PROSE, ...withProse(headings)];
  const chapters = findChapters(sourceOf(lines.join('\n')));
  expect(chapters.map(({ title }) => title)).toEqual(headings);
  expect(chapters[0].start).toBe(lines.slice(0, 8).join('\n').length + 1);
});

test('sections and short lines inside numbered chapters are not chapters', () => {
  expect(titles(withProse(['第一章', '第一节', '1', '告示', '第二章', '2']))).toEqual(['第一章', '第二章']);
});

test("a file's own headings count at the highest level that it uses twice", () => {
  const lines = withProse(['# 渡河记', '## 前言', '## 雾，还没散', '### 清晨', '## 雨']);
  expect(titles(lines, 'markdown')).toEqual(['雾，还没散', '雨']);
});

test('in a collection, titles that stand out count beside the numbered chapters of one story', () => {
  const story = Array<string>(200).fill(`  ${PROSE}`);
  const lines = ['渡口', ...story, '  一张告示', ...story, '大雨', ...story, '进山', '  第一章', ...story];
  expect(titles(lines)).toEqual(['渡口', '大雨', '进山', '第一章']);
});

test('a text without headings has no chapters', () => {
  expect(titles(PARAGRAPHS)).toEqual([]);
});

const NAMES = ['渡口', '大雨', '进山', '问路', '回家'];
const HAN = '一二三四五';
const numbered = (form: string, count = 4) =>
  NAMES.slice(0, count).map((name, at) =>
    form
      .replace('#', String(at + 1))
      .replace('@', HAN[at])
      .replace('%', ['I', 'II', 'III', 'IV'][at])
      .replace('T', name),
  );
const long = (headings: string[]) => headings.flatMap((heading) => [heading, ...Array<string>(12).fill(PROSE)]);

test.each(
  (
    '#.T|#、T|#． T|00# T|0#T|#|（#）|(@)|（@）T|【#】T|[#]|@、T|@ T|— # —|§#|%|%. T|Chapter #|CHAPTER % T|No.# T|渡河记#|三河记 #|' +
    '渡河记（@）|渡河记之@|其@|章@ T|第#话 T！|第@節 T|第@夜 T|第@个故事 T|第@幕|第 # 章 T|@章 T|正文 第@章 T|正文 00# T|☆、第#章 T|' +
    '【第@回】T|《渡河记》目录 第@回 T|渡河记第@章T|VIP卷 第#章 T|#.第@章 T|第@章T，还有谁？|第@章 T。|#.T，还有谁？|第@章：“T”|卷@ T|' +
    '第@部分 T|第#章 T（求月票3更）|=== 第@章 T ===|走吧，孩子 第@章|第@章，T|第@章T。|#、“T？”'
  ).split('|'),
)('a run of %s is found behind a blurb', (form) => {
  const lines = ['渡河记', '内容简介', PROSE, '作者简介', PROSE, ...withProse(numbered(form))];
  expect(titles(lines)).toEqual(numbered(form));
});

test.each(['（#）', '(@)', '#、'])('%s run into a paragraph opens a chapter, but not in a list', (form) => {
  const opened = numbered(form).map((number, at) => `${number}那天到了${NAMES[at]}，${PROSE}${PROSE}`);
  expect(titles(withProse(opened))).toEqual(numbered(`${form}那天到了T`));
  expect(titles([...opened, ...opened])).toEqual([]);
  expect(titles([...long([PROSE, PROSE]), ...withProse(opened), ...long([PROSE])])).toEqual([]);
});

test.each([
  ['a missing number', ['1.渡口', '2.大雨', '4.问路', '5.回家']],
  ['a number used twice', ['1.渡口', '2.大雨', '2.进山', '3.问路']],
  ['a mistyped number', ['第十一章 渡口', '第十二章 大雨', '第三十章 进山', '第十四章 问路']],
  ['two chapters out of order', ['第1章 渡口', '第3章 进山', '第2章 大雨', '第4章 问路']],
  ['a change of form', ['第一章 渡口', '第二章 大雨', '3.进山', '4.问路', '第五章 回家']],
  ['a title that ends like prose', ['1.渡口', '2.雨停了，他走了。', '3.进山', '4.问路']],
  ['a prologue and extras', ['序章 雾', '1.渡口', '2.大雨', '尾声', '番外一 那年，那条船', '【番外】重逢']],
  ['a late start', ['101 渡口', '102 大雨', '103 进山']],
])('a run goes on through %s', (_, headings) => {
  expect(titles(withProse(headings))).toEqual(headings);
});

test.each(['第@章 T', '第@章', '#.T', '（@）', '第@节 T'])('volumes may start %s again', (form) => {
  const [first, second] = [numbered(form, 3), numbered(form, 2).map((title) => title.replace(/渡口|大雨/, '又$&'))];
  const lines = ['第一卷 山', ...withProse(first), '第二卷 水', ...withProse(second)];
  expect(titles(lines)).toEqual([...first, ...second]);
});

test.each([
  ['bare', (title: string) => [title]],
  ['with page numbers', (title: string) => [`${title}……12`]],
  ['with blank lines', (title: string) => [title, '']],
  ['with blurbs', (title: string) => [title, '“等船的人最有耐心。”']],
])('a table of contents %s is passed over, at either end', (_, entry) => {
  for (const form of ['第@章 T', '第@章', '#.T']) {
    const headings = ['楔子', ...numbered(form), '尾声'];
    const contents = ['目录', ...headings.flatMap(entry)];
    const chapters = findChapters(sourceOf([...contents, ...long(headings)].join('\n')));
    expect(chapters.map(({ title }) => title)).toEqual(headings);
    expect(chapters[0].start).toBe(contents.join('\n').length + 1);
    expect(titles([...long(headings), ...contents])).toEqual(headings);
  }
});

test('a heading may run into its chapter, or follow the last one without a break', () => {
  const lines = [
    '第一回 渡口',
    PROSE,
    `第二回 冒雨过河诗曰：${PROSE}`,
    `${PROSE}第三回 进山`,
    PROSE,
    `第四回 问路 ${PROSE}`,
  ];
  const chapters = findChapters(sourceOf(lines.join('\n')));
  expect(chapters.map(({ title }) => title)).toEqual(['第一回 渡口', '第二回 冒雨过河', '第三回 进山', '第四回 问路']);
  expect(chapters[2].start).toBe(lines.join('\n').indexOf('第三回'));
});

test('a mention of another chapter, a link and a closing note open none', () => {
  const headings = numbered('第@章 T');
  const lines = headings.flatMap((heading) => [heading, PROSE, `（${heading.slice(0, 3)}完）`, '下一章 第九章', PROSE]);
  expect(titles(lines.toSpliced(7, 0, '第十七章 别处', PROSE))).toEqual(headings);
});

test.each([
  ['items', ['1.带伞', '2.带干粮', '3.早起']],
  ['sentences', ['一、不许喝酒。', '二、不许赌钱。', '三、不许夜渡。']],
  ['items with remarks', ['规矩有三条：', '1.带伞', '山里多雨。', '2.带干粮', '路上没有店。', '3.早起', '船不等人。']],
])('a list of %s is no run of chapters', (_, list) => {
  expect(titles([PROSE, ...list, PROSE])).toEqual([]);
  const headings = numbered('#.T');
  expect(titles(long(headings).toSpliced(16, 0, ...list))).toEqual(headings);
});

test('numbers that divide a small part of a text, or each chapter, are not chapters', () => {
  expect(titles([...withProse(['1', '2', '3']), ...Array<string>(40).fill(PROSE)])).toEqual([]);
  const headings = numbered('@、T');
  expect(titles(headings.flatMap((heading) => [heading, ...withProse(['1', '2', '3'])]))).toEqual(headings);
});

test.each([
  [['1年后。', '2年后。', '3年后。']],
  [['第一天他没来。', '第二天他没来。', '第三天他来了。']],
  [['1-1！', '1-2！', '1-3！']],
])('%j are prose, however far apart', (lines) => expect(titles(long(lines))).toEqual([]));

test('sections numbered within their chapter are not chapters', () => {
  const lines = withProse(['1 渡口', '1.1 雾', '1.2 船', '2 大雨', '2.1 伞', '2.2 桥', '3 进山', '3.1 路']);
  expect(titles(lines)).toEqual(['1 渡口', '2 大雨', '3 进山']);
});

test('a watermark is no title', () => {
  const lines = NAMES.flatMap((name) => [name, PROSE, '河 畔 书 屋', PROSE]);
  expect(titles(lines)).toEqual(NAMES);
  expect(titles(lines.filter((line) => !NAMES.includes(line)))).toEqual([]);
});

test.each([
  [['# 第一部', '## 一', '## 二', '# 第二部', '## 三']],
  [['# 上卷', '## 一', '## 二', '# 下卷', '## 一']],
  [['# 第一部 山', '## 渡口', '## 大雨', '# 第二部 水', '## 进山']],
  [['# 第一部', '## 第一节', '## 第二节', '# 第二部', '## 第一节', '## 第二节']],
  [['# 版权信息', '# 山', '## 渡口', '## 大雨', '# 水', '## 进山', '## 问路']],
])("the parts in %j don't hide the chapters", (headings) => {
  const lines = headings.flatMap((heading) => (heading.startsWith('##') ? [heading, PROSE] : heading));
  const chapters = headings.filter((heading) => heading.startsWith('##')).map((heading) => heading.slice(3));
  expect(titles(lines, 'markdown')).toEqual(chapters);
});

test("a file's own headings outrank the numbers of their sections", () => {
  const lines = ['## 渡口', '## 大雨'].flatMap((heading) => [heading, ...withProse(['1', '2', '3'])]);
  expect(titles(lines, 'markdown')).toEqual(['渡口', '大雨']);
});

test.each([
  ['1 2 3', ''],
  ['1 2 5 6 8', '3-4 7-7'],
  ['2 3', '1-1'],
  ['40 41', ''],
  ['1 2 3 1 2 4', '3-3'],
  ['1 2 2 3', ''],
  ['11 12 30 14', ''],
  ['1 3 2 4', ''],
  ['1 2-3 4', ''],
])('chapters %s lack "%s"', (numbers, missing) => {
  const gaps = findGaps(numbers.split(' ').map((number) => ({ title: `第${number}章 渡口` })));
  expect(gaps.map(({ first, last }) => `${first}-${last}`).join(' ')).toBe(missing);
});

test('a chapter without a number may fill a gap, but an extra may not', () => {
  const gaps = (between: string) => findGaps(['第九十九回', between, '第一百零一回'].map((title) => ({ title })));
  expect([gaps('渡口'), gaps('番外')]).toEqual([[], [{ first: 100, last: 100 }]]);
});

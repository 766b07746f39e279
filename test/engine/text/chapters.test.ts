import { expect, test } from 'vitest';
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

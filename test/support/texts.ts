import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { Markup } from '../../main/engine/text/markup.ts';
import { sentencesOf } from '../../main/engine/text/sentences.ts';

export const PARAGRAPHS = [
  '渡口的雾还没有散，老船工已经把缆绳解开了。他回头问：“今天过河的人多不多？”没有人回答，只有几只水鸟从芦苇里飞起来。',
  '镇上的人都知道，他在这条河上撑了四十年的船，从来没有误过一个时辰。',
  '中午以前，对岸来了一个背着书箱的年轻人，说是要到山里去找一位先生。老船工看了看天色，摇摇头说：“明天再走吧，下午有大雨。”',
  '年轻人不信。',
  '果然，太阳刚刚偏西，雨就下来了，一直下到第二天早上才停。',
];

export const sourceOf = (text: string, markup: Markup = 'text') => ({ text, markup, headings: new Map() });

/** The same text, in pieces of `size` UTF-16 units. */
export const streamed = (text: string, size: number) => ({
  length: text.length,
  *pieces() {
    for (let at = 0; at < text.length; at += size) yield text.slice(at, at + size);
  },
});

export const split = (text: string, markup?: Markup) => Array.from(sentencesOf(sourceOf(text, markup)), (s) => s.text);

/** A paragraph cut into lines of `width` characters. */
export const wrap = (paragraph: string, width: number) => paragraph.match(new RegExp(`.{1,${width}}`, 'gu')) ?? [];

/** An empty folder, with a space and Chinese in its path, that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), '渐进 测试-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 10 }));
  return folder;
}

/** The Problem that `action` throws. */
export async function problemOf(action: () => unknown) {
  try {
    await action();
  } catch (error) {
    if ((error as Error).name === 'Problem') return error as Error & { code: string };
    throw error;
  }
  throw new Error('Expected a Problem');
}

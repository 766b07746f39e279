import type { Wording } from './problem.ts';

const MAX_LISTED = 8;

const listed = (gaps: string[], comma: string): string =>
  [...gaps.slice(0, MAX_LISTED), ...(gaps.length > MAX_LISTED ? ['…'] : [])].join(comma);

export const chapterNotices = {
  numbersMissing: (gaps: string[], name?: string): Wording => ({
    en:
      `${name ? `${name}: the` : 'The'} chapter numbers have a gap: no heading is numbered ${listed(gaps, ', ')}. ` +
      'Check whether the file lacks that text. If only a heading was missed, start a chapter there in the Reader.',
    zh:
      `${name ? `${name}：` : ''}章节编号不连续，缺少 ${listed(gaps, '、')}。` +
      '请检查文件是否缺了这部分正文；若只是漏认了标题，可在“阅读”中从该处另起一章。',
  }),
};

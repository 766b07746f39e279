import { RATE_BASE } from '../../../../main/contract/counts.ts';
import { counted, messages, whole } from '../../../shared/language.ts';

export const t = messages({
  choose: { en: 'Choose…', zh: '请选择…' },
  books: { en: 'Books', zh: '书' },

  name: { en: 'Name', zh: '名称' },
  save: { en: 'Save', zh: '保存' },
  edit: { en: 'Edit', zh: '编辑' },
  editNamed: (name: string) => ({ en: `Edit ${name}`, zh: `编辑 ${name}` }),
  subcorpora: { en: 'Subcorpora', zh: '子语料库' },
  subcorporaHint: {
    en: 'A subcorpus is a saved choice of books or chapters, which you can then choose as a text.',
    zh: '子语料库是保存下来的一组书或章节，可以像一本书那样选作统计的文本。',
  },
  newSubcorpus: { en: 'New subcorpus', zh: '新建子语料库' },
  fromChapter: { en: 'From chapter', zh: '起始章' },
  toChapter: { en: 'To chapter', zh: '结束章' },
  wholeBook: { en: 'The whole book', zh: '全书' },
  opening: { en: '(no heading)', zh: '（无标题）' },
  addPart: { en: 'Add another book or run of chapters', zh: '再加一本书或一段章节' },
  removePart: (number: number) => ({ en: `Remove part ${number}`, zh: `移除第 ${number} 部分` }),
  removedBook: { en: 'A removed book', zh: '已移除的书' },
  chaptersOf: (book: string, first: number, last: number) => ({
    en: `${book}, chapters ${first}–${last}`,
    zh: `${book} 第 ${first}–${last} 章`,
  }),
  partOf: (chapters: string) => ({ en: `Part of ${chapters}`, zh: `${chapters}的一部分` }),
  headingsMoved: {
    en: 'Headings have changed, so this part begins or ends within a chapter. It keeps its text unless you choose other chapters.',
    zh: '标题已有改动，这一部分的起点或终点现在位于某章中间。只要不重新选择章节，它的文本就保持不变。',
  },
  groups: { en: 'Groups', zh: '词群' },
  groupsHint: {
    en: 'The words of a group, such as one person’s names, count as one in every list. To search for a group, put its name in {braces}.',
    zh: '同一词群中的词（例如一个人的各种称呼）在各个词表中合为一项。检索词群时，请把名称放在{花括号}里。',
  },
  newGroup: { en: 'New group', zh: '新建词群' },
  groupWords: {
    en: 'Words, one a line or with commas between. * and ? are wildcards',
    zh: '词（每行一个，或用逗号、顿号分隔；可用通配符 * 和 ?）',
  },

  whatToType: { en: 'What you can type', zh: '可以输入什么' },

  otherScript: (words: string[]) => ({
    en: `Not counted, being written in another script: ${words.join(', ')}.`,
    zh: `因繁简写法不同而未计入：${words.join('、')}。`,
  }),
  countEitherScript: { en: 'Count both scripts', zh: '繁简一并统计' },

  count: { en: 'Count', zh: '统计' },
  countBy: { en: 'Count by', zh: '统计单位' },
  word: { en: 'Word', zh: '词' },
  wordAndTag: { en: 'Word and tag', zh: '词与词性' },
  tag: { en: 'Tag', zh: '词性' },
  only: { en: 'Only these words or tags', zh: '只统计这些词或词性' },
  onlyExample: { en: 'All words', zh: '全部的词' },
  wordList: { en: 'Word list', zh: '词表' },
  listExample: {
    en: 'Paste words, one a line or with spaces or commas between',
    zh: '粘贴要统计的词，每行一个，或用空格、逗号、顿号分隔',
  },

  size: (name: string, words: number) => ({
    en: `${name} has ${counted(words, 'word')} without punctuation.`,
    zh: `${name} 共 ${whole(words)} 词（不含标点）。`,
  }),
  nothingFound: { en: 'None of them is such a word.', zh: '其中没有符合条件的词。' },
  times: { en: 'Count', zh: '次数' },
  rate: { en: `Per ${RATE_BASE.toLocaleString('en')}`, zh: '每万词' },
  frequencyList: { en: 'Frequency list', zh: '词频表' },
  rank: { en: 'Rank', zh: '序号' },

  keywords: { en: 'Keywords', zh: '关键词' },
  against: { en: 'Against', zh: '对照文本' },
  chooseReference: {
    en: 'Choose a text to compare with. To compare parts of one book, save them under Subcorpora.',
    zh: '请选择对照文本。要比较一本书的不同部分，请先把它们存为子语料库。',
  },
  keywordSide: { en: 'Which keywords', zh: '显示哪些关键词' },
  eitherText: { en: 'Commoner in either text', zh: '两个文本的都显示' },
  commonerIn: (name: string) => ({ en: `Commoner in ${name}`, zh: `在 ${name} 中更常见` }),
  logLikelihood: { en: 'Log-likelihood', zh: '对数似然值' },
  keywordsHint: (name: string) => ({
    en: `Log-likelihood is the evidence for a difference, and Log Ratio its size: 1 is twice as common in ${name}, −1 half as common.`,
    zh: `对数似然值表示差异的证据强度，Log Ratio 表示差异的大小：1 即在 ${name} 中多一倍，−1 即少一半。`,
  }),

  chapterTable: { en: 'Counts by chapter', zh: '分章统计表' },
  chapter: { en: 'Chapter', zh: '章' },
  words: { en: 'Words', zh: '词数' },
  wholeText: { en: 'The whole text', zh: '全部' },
  dispersion: { en: 'Dispersion plot', zh: '分布图' },
  dispersionHint: {
    en: 'The text runs from left to right. Each row is scaled to its own highest bar, and ends with its count.',
    zh: '文本从左到右排列。每行按本行最高的柱缩放，行末是总次数。',
  },
});

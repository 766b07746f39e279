import { RATE_BASE } from '../../../../main/contract/counts.ts';
import { counted, messages, whole } from '../../../shared/language.ts';

export const t = messages({
  opening: { en: '(no heading)', zh: '（无标题）' },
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

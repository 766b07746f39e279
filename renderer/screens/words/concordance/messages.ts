import { RATE_BASE } from '../../../../main/contract/counts.ts';
import { counted, decimal, messages, whole } from '../../../shared/language.ts';

export const t = messages({
  searchFor: { en: 'Search for', zh: '检索式' },
  example: { en: 'A word, or several with spaces between', zh: '一个词，或用空格分开的几个词' },
  search: { en: 'Search', zh: '查找' },

  lines: { en: 'Hits in context', zh: '检索结果' },
  hits: (hits: number, words: number, rate: number) => ({
    en: `${counted(hits, 'hit')} in ${counted(words, 'word')} without punctuation: ${decimal(rate)} per ${whole(RATE_BASE)}.`,
    zh: `在 ${whole(words)} 词（不含标点）中找到 ${whole(hits)} 处，每万词 ${decimal(rate)} 处。`,
  }),
  order: { en: 'Order', zh: '排序' },
  textOrder: { en: 'In the order of the text', zh: '按原文顺序' },
  leftOrder: { en: 'By the words on the left', zh: '按左侧的词' },
  rightOrder: { en: 'By the words on the right', zh: '按右侧的词' },
  chapter: { en: 'Chapter', zh: '章' },
  left: { en: 'Left context', zh: '上文' },
  hit: { en: 'Hit', zh: '检索词' },
  right: { en: 'Right context', zh: '下文' },
  open: { en: 'Open in the Reader', zh: '在“阅读”中打开' },

  missed: (count: number) => ({ en: `${whole(count)} more cut otherwise`, zh: `另有 ${whole(count)} 处切分不同` }),
  otherCuts: { en: 'Cut otherwise', zh: '其他切分' },
  cutOtherwise: (count: number) =>
    count === 0
      ? { en: 'These characters are never cut in another way.', zh: '这些字没有其他的切分方式。' }
      : {
          en: `These characters are cut in another way ${counted(count, 'time')}. Press a cut to read its lines.`,
          zh: `这些字另有 ${whole(count)} 处是按其他方式切分的。点击可查看上下文。`,
        },
  onlyPlainSearches: {
    en: 'This is shown for a search of up to ten characters without wildcards.',
    zh: '仅适用于不含通配符、不超过十个字的检索式。',
  },
  cut: { en: 'Cut', zh: '切分' },
  times: { en: 'Count', zh: '次数' },

  aboutHits: { en: 'About the hits', zh: '检索结果的统计' },
  collocates: { en: 'Collocates', zh: '搭配词' },
  reach: { en: 'Window', zh: '跨距' },
  within: (words: number) => ({ en: `Within ${counted(words, 'word')}`, zh: `左右各 ${words} 词` }),
  collocatesHint: { en: 'Words near a hit, in the same sentence.', zh: '同一句中靠近检索词的词。' },
  noCollocates: { en: 'There are none.', zh: '没有搭配词。' },
  word: { en: 'Word', zh: '词' },
  together: { en: 'Near a hit', zh: '共现' },
  inAll: { en: 'In all', zh: '总次数' },
});

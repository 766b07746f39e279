import { messages } from '../../shared/language.ts';

export const t = messages({
  lead: {
    en: 'Count and search the tagged text, with your dictionary and corrections.',
    zh: '统计和检索标注后的文本，结果包含你的词典和校正。',
  },
  views: { en: 'Views', zh: '视图' },
  text: { en: 'Text', zh: '文本' },
  eitherScript: { en: 'Either script', zh: '不分繁简' },
  eitherScriptHint: {
    en: 'A traditional word counts under its simplified spelling. Otherwise every word counts as it is written.',
    zh: '繁体写法的词并入对应的简体写法。不勾选时，每个词都按原文写法统计。',
  },
  emptyTitle: { en: 'Nothing to count yet', zh: '还没有可统计的文本' },
  emptyHint: { en: 'Add a book to the Library first.', zh: '请先把一本书加入书库。' },

  frequencies: { en: 'Frequencies', zh: '词频' },
  keywords: { en: 'Keywords', zh: '关键词' },
  byChapter: { en: 'By chapter', zh: '分章统计' },
  dispersion: { en: 'Dispersion', zh: '分布图' },
  concordance: { en: 'Concordance', zh: '检索' },
  learned: { en: 'Learned words', zh: '学到的词' },
  dictionary: { en: 'Dictionary', zh: '词典' },
});

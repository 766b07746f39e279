import { messages } from '../../shared/language.ts';

export const t = messages({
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

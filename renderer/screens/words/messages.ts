import { messages } from '../../shared/language.ts';

export const t = messages({
  views: { en: 'Views', zh: '视图' },

  frequencies: { en: 'Frequencies', zh: '词频' },
  keywords: { en: 'Keywords', zh: '关键词' },
  byChapter: { en: 'By chapter', zh: '分章统计' },
  dispersion: { en: 'Dispersion', zh: '分布图' },
  concordance: { en: 'Concordance', zh: '检索' },
  learned: { en: 'Learned words', zh: '学到的词' },
  dictionary: { en: 'Dictionary', zh: '词典' },
});

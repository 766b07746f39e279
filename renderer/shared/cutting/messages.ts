import { messages } from '../language.ts';

export const t = messages({
  editor: { en: 'Cuts and tags', zh: '切分与词性' },
  cutBetween: (left: string, right: string) => ({
    en: `Cut between ${left} and ${right}`,
    zh: `在“${left}”和“${right}”之间切开`,
  }),
  split: { en: 'Split', zh: '切开' },
  join: { en: 'Join', zh: '合并' },
  tagOf: (word: string) => ({ en: `Tag of ${word}`, zh: `“${word}”的词性` }),
  auto: { en: 'auto', zh: '自动' },
});

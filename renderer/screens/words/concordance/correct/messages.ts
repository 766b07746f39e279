import { counted, messages, whole } from '../../../../shared/language.ts';

export const t = messages({
  title: { en: 'Correct hits', zh: '批量校正' },
  what: { en: 'What to correct', zh: '校正的部分' },
  joinAll: { en: 'Join each into one word', zh: '各自合为一个词' },
  tagAll: { en: 'Tag every word as', zh: '将每个词标为' },
  hint: {
    en: 'Or choose one form, and press between its characters to split or join them.',
    zh: '也可以选中一种形式，点击两字之间切开或合并。',
  },
  now: { en: 'Now', zh: '现为' },
  toBe: { en: 'To be', zh: '改为' },
  places: { en: 'Places', zh: '处数' },
  nothingThere: {
    en: 'These hits have no word there. Choose another part.',
    zh: '这些结果在该位置上没有词。请选择其他部分。',
  },
  apply: (count: number) => ({ en: `Correct ${counted(count, 'place')}`, zh: `校正 ${whole(count)} 处` }),
});

import { counted, messages, whole } from '../../../shared/language.ts';

export const t = messages({
  menu: { en: 'Carry over from an earlier edition', zh: '沿用校正（来自旧版本）' },
  title: (name: string) => ({ en: `Carry over your work to ${name}?`, zh: `把校正沿用到《${name}》？` }),
  comparing: { en: 'Comparing it with the other books…', zh: '正在与其他书比对…' },
  nothing: {
    en: 'No earlier edition of this book has anything left to carry over.',
    zh: '没有找到可供沿用校正的旧版本。',
  },
  lead: (name: string, added: string) => ({
    en: `This is another edition of ${name}, which you added on ${added}. That book stays as it is.`,
    zh: `这是《${name}》（添加于 ${added}）的另一个版本。原来那本书保持不变。`,
  }),
  leadSameFile: (name: string, added: string) => ({
    en: `Jianjin now reads this file better than on ${added}, when you added it as ${name}. That book stays as it is.`,
    zh: `你曾在 ${added} 把这个文件添加为《${name}》，渐进现在对它的读法有所改进。原来那本书保持不变。`,
  }),
  corrections: (count: number) => ({ en: counted(count, 'correction'), zh: `${whole(count)} 项校正` }),
  exclusions: (count: number) => ({ en: `${counted(count, 'passage')} left out`, zh: `${whole(count)} 处排除的段落` }),
  headings: (count: number) => ({
    en: `${counted(count, 'heading')} added, renamed or removed`,
    zh: `${whole(count)} 个增删或改名的标题`,
  }),
  labels: (count: number) => ({ en: counted(count, 'label'), zh: `${whole(count)} 个标签` }),
  carryOver: { en: 'Carry over', zh: '沿用' },
  notNow: { en: 'Not now', zh: '暂不' },

  misfits: { en: 'These no longer fit', zh: '以下内容已对不上' },
  misfitsHint: {
    en: 'The text has changed there. Each is shown with its sentence in the earlier edition.',
    zh: '这些位置的文字已有改动。下面列出的是旧版本中的句子。',
  },
  correction: (text: string, places: number) => ({
    en: `The correction of ${text}, in ${counted(places, 'place')}`,
    zh: `对“${text}”的校正，${whole(places)} 处`,
  }),
  label: (text: string) => ({ en: `The label on ${text}`, zh: `“${text}”的标签` }),
  exclusion: () => ({ en: 'A passage left out', zh: '排除的段落' }),
  heading: (title: string) => ({ en: `The heading ${title}`, zh: `标题“${title}”` }),
});

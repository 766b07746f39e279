import { SETTING_NAMES } from '../../../../main/contract/names.ts';
import { messages } from '../../../shared/language.ts';

export const t = messages({
  title: (books: string[]) => ({
    en: `Adapt to ${books.join(', ')}`,
    zh: `适应${books.map((book) => `《${book}》`).join('')}`,
  }),
  explanation: {
    en: 'Jianjin makes a new model that knows this text’s names and style. Your text and the model that it starts from stay as they are.',
    zh: '渐进会生成一个熟悉这些文字中名字与文风的新模型。你的文本和原模型都不会改变。',
  },
  base: { en: 'Start from', zh: '基础模型' },
  onlyWords: { en: 'Only find the text’s own words, which is much quicker', zh: '只找出文中特有的词（快得多）' },
  estimate: (time: string) => ({
    en: `Expect ${time} on a modest laptop. You can pause, and read meanwhile.`,
    zh: `在普通笔记本电脑上预计需要${time}。可以随时暂停，期间也可以阅读。`,
  }),
  start: { en: 'Start adapting', zh: '开始适应' },
});

export const settingNames = messages({
  method: { en: 'Method', zh: '方法' },
  standard: { en: 'Standard', zh: '标准' },
  paper: { en: 'As in the paper', zh: '论文原法' },
  'self-training': { en: 'Self-training, one round', zh: '自训练（一轮）' },
  iterative: { en: 'Iterative self-training', zh: '迭代自训练' },
  ...SETTING_NAMES,
  automatic: { en: 'Automatic', zh: '自动' },
});

import { SETTING_NAMES } from '../../../../main/contract/names.ts';
import { counted, messages, whole } from '../../../shared/language.ts';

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
  onlyWords: { en: 'Only find the text’s own words', zh: '只找出文中特有的词' },
  onlyWordsHint: {
    en: 'Quicker, and about as accurate. You get no domain types to compare, and it does not train on your corrections.',
    zh: '更快，准确率也差不多。但没有可供比较的领域类型，也不会用你的校正进行训练。',
  },
  teach: { en: 'Teach it my standard', zh: '教它我的标准' },
  teachHint: {
    en: 'From checked sentences, in any tag set or none, the model learns to cut and tag as you do. Fifty help, and some hundreds are better. Sentences that it learns from no longer count towards its accuracy.',
    zh: '模型可以从已核对的句子中学会按你的方式分词和标注，任何词性标记集都可以，不带标记也可以。五十句就有帮助，几百句更好。学过的句子不再计入它的准确率。',
  },
  ownChecked: (count: number) => ({
    en: `Learn from the ${counted(count, 'sentence')} that I checked`,
    zh: `从我核对过的 ${whole(count)} 句中学习`,
  }),
  dropGold: { en: 'Drop checked sentences to learn from them', zh: '松开即可让模型学习这些已核对的句子' },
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

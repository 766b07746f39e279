// Checked sentences that a model can't be taught from.
import { catalogue } from './problem.ts';

export const teachingProblems = catalogue({
  twoStandards: (name: string, sentence: string) => ({
    en: `These checked sentences use more than one tag set, or only some have tags: in ${name}, “${sentence}” differs from the rest. Teach with those of one standard at a time.`,
    zh: `这些已核对的句子用了不止一套词性标记，或只有一部分带标记：${name} 中的“${sentence}”与其余的不同。请每次只用一种标准的句子来教。`,
  }),
  tooMuchChecked: (words: number, most: number) => ({
    en: `The checked sentences have ${words.toLocaleString('en')} words, and the limit is ${most.toLocaleString('en')}. Teach with fewer, or train a model on them under Evaluate and adapt that.`,
    zh: `已核对的句子共 ${words} 个词，上限为 ${most} 个词。请减少句子，或在“评测”中用它们训练一个模型，再适应该模型。`,
    hint: 'jianjin train makes such a model.',
  }),
  nothingChecked: (name: string) => ({
    en: `${name} has no checked sentences. Check a sample of it first, or teach with a tagged file.`,
    zh: `${name} 没有已核对的句子。请先抽样核对，或改用已标注的文件来教。`,
  }),
});

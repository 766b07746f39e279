import { catalogue } from './problem.ts';

/** Samples, their figures, and the files that co-authors exchange. */
export const checkProblems = catalogue({
  goldAllLearned: (name: string) => ({
    en: `The model learned from every sentence of ${name}, so a score on them would say nothing. Give sentences that it has not been taught.`,
    zh: `${name} 中的每个句子模型都学过，用它们打分没有意义。请改用模型没有学过的句子。`,
  }),
  sampleMissing: () => ({
    en: 'That sample, or one of its books, has been removed. Undo the removal, or draw a new sample.',
    zh: '该样本或它所用的书已被移除。请撤销移除，或重新抽样。',
  }),
  sampleExists: (name: string, seed: number) => ({
    en: `There is already a sample of ${name} with the seed ${seed}, and it would have the same sentences. Enlarge that one, or choose another seed.`,
    zh: `“${name}”已有随机种子为 ${seed} 的样本，再抽会得到相同的句子。请扩大那个样本，或换一个种子。`,
  }),
  nothingToDraw: (name: string) => ({
    en: `${name} has no more sentences to draw. Choose a longer text, or put back passages that are left out.`,
    zh: `“${name}”已没有可抽的句子。请选择更长的文本，或重新计入已排除的段落。`,
  }),
  checkDoesNotFit: () => ({
    en: 'These words do not make up the whole sentence. Open the sentence again, and check it anew.',
    zh: '这些词没有恰好构成整个句子。请重新打开该句再核对。',
  }),
  notSharedWork: (name: string) => ({
    en: `${name} is not a file that Jianjin saved for a co-author. Ask for the one that “Send” on the Check screen saves.`,
    zh: `${name} 不是渐进为合作者保存的文件。请让对方在“核对”页用“发送”保存文件。`,
  }),
  sharedWorkDamaged: (name: string) => ({
    en: `${name} is damaged or incomplete, so nothing was merged. Ask your co-author to send it again.`,
    zh: `${name} 已损坏或不完整，未合并任何内容。请让合作者重新发送。`,
  }),
  sharedWorkNewer: (name: string) => ({
    en: `${name} was saved by a newer Jianjin. Update Jianjin to merge it.`,
    zh: `${name} 由更新版本的渐进保存。请先升级渐进再合并。`,
  }),
  sharedBookMissing: (name: string, book: string) => ({
    en: `${name} holds work on the book ${book}, which is not in your Library. Add that book, and merge the file again.`,
    zh: `${name} 是对《${book}》的校正，而你的书库中没有这本书。请先添加该书，再合并此文件。`,
  }),
  sharedBookRemoved: (name: string, sample: string) => ({
    en: `${name} belongs to your sample of ${sample}, whose book has been removed. Bring the book back in the Library, and merge the file again.`,
    zh: `${name} 属于你的“${sample}”样本，但它所用的书已被移除。请先在书库中恢复该书，再合并此文件。`,
  }),
  mergeOutdated: () => ({
    en: 'The file or your own work has changed since this comparison, so nothing was merged. Open the file again.',
    zh: '比较之后，该文件或你的校正又有改动，因此未合并任何内容。请重新打开该文件。',
  }),
});

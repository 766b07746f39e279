import { catalogue } from './problem.ts';

/** What can stand in the way of telling dialogue from narration, or of clustering texts. */
export const styleProblems = catalogue({
  dialogueWithoutMarks: (name: string) => ({
    en: `${name} has no quotation marks around speech, so its dialogue can't be told from its narration. Keep to all of the text, or add an edition that has them.`,
    zh: `${name} 没有用引号标出人物的话，无法区分对话与叙述。请改为统计全部文本，或添加带引号的版本。`,
  }),
  dialogueMostlyUnmarked: (name: string) => ({
    en: `Most of the speech in ${name} has no quotation marks, so its dialogue can't be told from its narration. Keep to all of the text, or choose chapters that have them.`,
    zh: `${name} 中人物的话大多没有引号，无法区分对话与叙述。请改为统计全部文本，或只选带引号的章节。`,
  }),
  tooFewSamples: (count: number, least: number) => ({
    en: `Clustering needs at least ${least} samples, and this gives ${count}. Choose more texts, or fewer chapters for each sample.`,
    zh: `聚类至少需要 ${least} 个样本，现在只有 ${count} 个。请多选一些文本，或减少每个样本的章数。`,
  }),
  tooManySamples: (count: number, most: number) => ({
    en: `Up to ${most} samples can be clustered, and this gives ${count}. Choose more chapters for each sample, or fewer texts.`,
    zh: `聚类最多可处理 ${most} 个样本，现在有 ${count} 个。请增加每个样本的章数，或少选一些文本。`,
  }),
  samplesAlike: () => ({
    en: 'None of these words differs in rate between the samples. Choose more words, another kind of word, or other texts.',
    zh: '这些词在各样本中的频率没有差别。请增加词数、改选词的种类，或选择其他文本。',
  }),
});

import { counted, messages, whole } from '../language.ts';

export const t = messages({
  scores: { en: 'Scores', zh: '得分' },
  size: (file: string, sentences: number, words: number) => ({
    en: `On ${file}: ${counted(sentences, 'sentence')}, ${counted(words, 'word')}. In percent.`,
    zh: `${file}：${whole(sentences)} 句，${whole(words)} 词。数值为百分比。`,
  }),
  readAs: (file: string, format: string, sentences: number, words: number) => ({
    en: `${file} is read as ${format}: ${counted(sentences, 'sentence')}, ${counted(words, 'word')}. It begins:`,
    zh: `${file} 的格式是“${format}”，共 ${whole(sentences)} 句，${whole(words)} 词。开头如下：`,
  }),
  saveScores: { en: 'Save as CSV', zh: '存为 CSV' },
  cws: { en: 'Words', zh: '分词' },
  pos: { en: 'Words and tags', zh: '分词与词性' },
  noTagScores: {
    en: 'Tags are scored only where the gold file has tags, of the model’s own tag set.',
    zh: '只有标准答案带有词性、且与模型使用同一套标记时，才计算词性得分。',
  },
  precision: { en: 'Precision', zh: '精确率' },
  recall: { en: 'Recall', zh: '召回率' },
  f1: { en: 'F1', zh: 'F1' },
  oovRecall: { en: 'OOV recall', zh: '未登录词召回率' },
  oovHint: {
    en: 'The share of the words missing from the source corpus that were cut right.',
    zh: '源语料中没有的词里，切分正确的比例。',
  },
  opening: { en: 'First sentences of the gold, as they were read', zh: '标准答案开头几句的读取结果' },
  errors: (model: string) => ({ en: `Commonest errors of ${model}`, zh: `${model} 最常见的错误` }),
  noErrors: { en: 'It made none.', zh: '没有错误。' },
  saveErrors: { en: 'Save the errors as CSV', zh: '错误存为 CSV' },
  errorsFile: { en: 'Errors', zh: '错误' },
  times: { en: 'Times', zh: '次数' },
  before: { en: 'Text before', zh: '前文' },
  after: { en: 'Text after', zh: '后文' },

  interval: { en: '95% interval', zh: '95% 置信区间' },
  intervalNote: {
    en: 'Beneath each F1 is its 95% interval, from resampling the sentences.',
    zh: 'F1 下方是它的 95% 置信区间，由句子重抽样得到。',
  },
  low: (task: string) => ({ en: `${task} F1 95% low`, zh: `${task} F1 95% 下限` }),
  high: (task: string) => ({ en: `${task} F1 95% high`, zh: `${task} F1 95% 上限` }),
  learned: (count: number) => ({
    en: `Left out: ${counted(count, 'sentence')} that a model here learned from.`,
    zh: `有 ${whole(count)} 句是其中某个模型学过的，未计入。`,
  }),
  leads: { en: 'Do they really differ?', zh: '差异是否可靠' },
  verdict: (task: string, finding: string) => ({ en: `${task}: ${finding}.`, zh: `${task}：${finding}。` }),
  better: (one: string, other: string) => ({
    en: `${one} is really better than ${other}`,
    zh: `${one} 确实优于 ${other}`,
  }),
  worse: (one: string, other: string) => ({
    en: `${one} is really worse than ${other}`,
    zh: `${one} 确实不如 ${other}`,
  }),
  alike: (one: string, other: string) => ({
    en: `${one} and ${other} may differ only by chance`,
    zh: `${one} 与 ${other} 的差异可能只是偶然`,
  }),
  gap: (points: string, low: string, high: string) => ({
    en: `Difference in F1: ${points} (95% interval ${low} to ${high}, paired)`,
    zh: `F1 之差：${points}（配对 95% 置信区间 ${low} 至 ${high}）`,
  }),
  gold: { en: 'Gold', zh: '标准答案' },
});

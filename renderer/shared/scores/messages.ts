import { counted, messages, whole } from '../language.ts';

export const t = messages({
  scores: { en: 'Scores', zh: '得分' },
  size: (file: string, sentences: number, words: number) => ({
    en: `On ${file}: ${counted(sentences, 'sentence')}, ${counted(words, 'word')}. In percent.`,
    zh: `${file}：${whole(sentences)} 句，${whole(words)} 词。数值为百分比。`,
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
  gold: { en: 'Gold', zh: '标准答案' },
});

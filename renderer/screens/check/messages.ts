import type { Agreement } from '../../../main/contract/checking.ts';
import { counted, messages, whole } from '../../shared/language.ts';

export const t = messages({
  lead: {
    en: 'Check a random sample to learn how accurate the tagging of your text is.',
    zh: '核对一份随机样本，了解你的文本标注得有多准。',
  },
  emptyTitle: { en: 'How accurate is it on your text?', zh: '在你的文本上有多准？' },
  emptyHint: {
    en: 'Draw some sentences at random and mend what is wrong. You get a figure for your paper, and each sentence is a correction too.',
    zh: '随机抽取一些句子，改正其中的错误，就能得到可写进论文的准确率；核对过的句子同时也是校正。',
  },
  send: { en: 'Send', zh: '发送' },
  mergeFile: { en: 'Merge a file', zh: '合并文件' },

  sample: { en: 'Sample', zh: '样本' },
  sampleName: (name: string, seed: number) => ({ en: `${name}, seed ${seed}`, zh: `${name}，种子 ${seed}` }),
  sampleMenu: { en: 'More for this sample', zh: '样本的更多操作' },
  draw: { en: 'Draw a sample', zh: '抽取样本' },
  drawNow: { en: 'Draw', zh: '抽取' },
  from: { en: 'From', zh: '抽自' },
  seed: { en: 'Seed', zh: '随机种子' },
  drawHint: {
    en: 'The same text and seed give the same sentences. You can stop early, or draw more later.',
    zh: '文本和种子相同，抽到的句子就相同。可以中途停下，也可以之后再加抽。',
  },
  extend: { en: 'Draw more sentences', zh: '加抽句子' },
  extendHint: {
    en: 'They continue the same draw, so the sample stays random.',
    zh: '接着原来的顺序继续抽取，样本仍是随机的。',
  },
  remove: { en: 'Remove the sample, and keep its corrections', zh: '移除样本，保留校正' },

  checking: { en: 'Checking', zh: '核对' },
  position: (number: number, total: number) => ({
    en: `Sentence ${whole(number)} of ${whole(total)}`,
    zh: `第 ${whole(number)} 句，共 ${whole(total)} 句`,
  }),
  progress: (checked: number, away: number) => ({
    en: `${whole(checked)} checked${away > 0 ? `, ${whole(away)} with your co-author` : ''}`,
    zh: `已核对 ${whole(checked)} 句${away > 0 ? `，${whole(away)} 句交给了合作者` : ''}`,
  }),
  isChecked: { en: 'checked', zh: '已核对' },
  isSent: { en: 'with your co-author', zh: '已交给合作者' },
  previous: { en: 'Previous sentence', zh: '上一句' },
  next: { en: 'Next sentence', zh: '下一句' },
  finished: { en: 'Nothing left to check', zh: '没有待核对的句子' },
  allChecked: {
    en: 'Draw more sentences for a narrower interval, or adapt the book to teach a model what you have checked.',
    zh: '加抽句子可以缩小置信区间；也可以对这本书做适应，让模型学习你核对过的句子。',
  },
  waitForCoauthor: {
    en: 'When your co-author’s file comes back, drop it on this window.',
    zh: '收到合作者发回的文件后，把它拖到这个窗口即可。',
  },
  sendBack: {
    en: 'Press Send to save your checks for your co-author.',
    zh: '点击“发送”，把核对结果存为文件发给合作者。',
  },
  takeSent: { en: 'Check their sentences too', zh: '对方的句子我也核对' },

  sentence: { en: 'The sentence to check', zh: '待核对的句子' },
  split: { en: 'Split', zh: '切开' },
  join: { en: 'Join', zh: '合并' },
  tags: { en: 'Tags', zh: '词性' },
  accept: { en: 'Accept', zh: '确认' },
  lacksTag: (word: string) => ({ en: `${word} needs a tag. Type it.`, zh: `“${word}”还没有词性，请键入。` }),
  otherAnswer: { en: 'Also answered', zh: '另一种答案' },
  space: { en: 'Space', zh: '空格' },
  keyMove: { en: 'by character', zh: '逐字移动' },
  keyWord: { en: 'by word', zh: '逐词移动' },
  keyCut: { en: 'split or join', zh: '切开或合并' },
  keyTag: { en: 'type a tag', zh: '键入词性' },
  keyAccept: { en: 'accept', zh: '确认' },
  keyStep: { en: 'other sentences', zh: '前后翻句' },

  accuracy: (model: string) => ({ en: `Accuracy of ${model}`, zh: `${model} 的准确率` }),
  figures: { en: 'Accuracy', zh: '准确率' },
  precision: { en: 'Precision', zh: '精确率' },
  recall: { en: 'Recall', zh: '召回率' },
  f1: { en: 'F1', zh: 'F1' },
  cws: { en: 'Words', zh: '分词' },
  pos: { en: 'Words and tags', zh: '分词与词性' },
  oneTag: { en: 'One tag…', zh: '单个词性…' },
  tagCount: (tag: string, count: number) => ({
    en: `${tag} (${counted(count, 'word')})`,
    zh: `${tag}（${whole(count)} 词）`,
  }),
  forMargin: { en: 'Sentences for F1 within', zh: '还需句数，使 F1 误差在' },
  more: (count: number) => ({ en: `about ${whole(count)} more`, zh: `约 ${whole(count)} 句` }),
  reached: { en: 'enough', zh: '已够' },
  outOfReach: { en: 'more than the text has', zh: '超过全文句数' },
  tooFew: (count: number) => ({
    en: `Check ${counted(count, 'more sentence')} to see the figure.`,
    zh: `再核对 ${whole(count)} 句即可看到结果。`,
  }),
  basis: (sentences: number, words: number) => ({
    en: `In percent with 95% intervals, on ${counted(sentences, 'sentence')} (${counted(words, 'word')}), for the model without your corrections and dictionary. An export’s method paragraph gives it.`,
    zh: `数值为百分比及 95% 置信区间，依据 ${whole(sentences)} 句（${whole(words)} 词），只反映模型本身，不含你的校正和词典。导出的方法说明会写入这一结果。`,
  }),
  favours: (models: string[]) => ({
    en: `The checks began as the output of ${models.join(', ')}, which they therefore favour.`,
    zh: `核对是在 ${models.join('、')} 的输出上修改的，因此对它有利。`,
  }),
  noTagScores: {
    en: 'Some checks have other tags than this model, so only words are compared.',
    zh: '有些句子核对时所用的词性与这个模型不同，因此只比较分词。',
  },
  learned: (count: number) => ({
    en: `Not counted: ${counted(count, 'checked sentence')} that this model learned from. Check new ones to measure it.`,
    zh: `有 ${whole(count)} 个已核对的句子是这个模型学过的，未计入。要评估它，请核对新的句子。`,
  }),
  outOfOrder: (count: number) => ({
    en: `Not counted yet: ${counted(count, 'checked sentence')} further on than one that is still open. Check the earlier ones, so that the sample stays random.`,
    zh: `有 ${whole(count)} 个已核对的句子暂未计入，因为它们前面还有句子没有核对。请补上前面的句子，样本才是随机的。`,
  }),
  agreement: ({ sentences, identical, cws, pos }: Agreement) => ({
    en: `You and your co-author checked ${counted(sentences, 'sentence')} independently, ${whole(identical)} of them alike. Agreement (F1): ${cws.toFixed(1)} on words${pos === null ? '' : `, ${pos.toFixed(1)} with tags`}.`,
    zh: `你和合作者分别核对了同样的 ${whole(sentences)} 句，其中 ${whole(identical)} 句完全相同。一致率（F1）：分词 ${cws.toFixed(1)}${pos === null ? '' : `，分词与词性 ${pos.toFixed(1)}`}。`,
  }),
});

import { counted, messages, whole } from '../../shared/language.ts';

export const t = messages({
  lead: {
    en: 'First the model finds the book’s own words. Then it keeps the sentences that it is sure of, learns from them, and reads again.',
    zh: '模型先找出书中特有的词，再留下有把握的句子，从中学习，然后再读一遍。',
  },
  emptyTitle: { en: 'Nothing has been adapted yet', zh: '还没有进行过适应' },
  emptyHint: {
    en: 'Add a book to the Library and press Adapt. You can watch it learn here.',
    zh: '在书库中添加一本书并点击“适应”，即可在这里看它逐轮学习。',
  },
  run: { en: 'Run', zh: '适应记录' },

  about: (base: string, books: string[], started: string) => ({
    en: `From ${base}, on ${books.join(', ')} · ${started}`,
    zh: `基于 ${base}，适应${books.map((book) => `《${book}》`).join('')} · ${started}`,
  }),
  sentencesChecked: { en: 'checked sentences', zh: '句已核对' },
  ready: { en: 'The model is ready.', zh: '模型已就绪。' },
  endedEarly: (done: number, planned: number) => ({
    en: `It ended after ${counted(done, 'iteration')} of ${planned}, when no sentence was left that met the conditions.`,
    zh: `原定 ${planned} 轮，因为再没有符合条件的句子，在第 ${done} 轮后结束。`,
  }),
  readResult: { en: 'Read the result', zh: '阅读结果' },
  compareDomains: { en: 'Compare domain types', zh: '比较领域类型' },
  unfinished: {
    en: 'This run was begun on the command line, and is not finished.',
    zh: '这次适应是从命令行开始的，尚未完成。',
  },
  resume: { en: 'Resume here', zh: '在这里继续' },
  firstReading: { en: 'Results will appear here as they come.', zh: '结果将陆续显示在这里。' },
  meanwhile: (model: string) => ({
    en: `You needn’t wait: the model “${model}” has the words already, for reading, counting and exporting.`,
    zh: `不必等待：模型“${model}”已有这些词，现在就可以阅读、统计和导出。`,
  }),
  readNow: { en: 'Read now', zh: '现在就读' },

  discovered: { en: 'The book’s own words', zh: '书中特有的词' },
  noneDiscovered: { en: 'It found none that the model lacked.', zh: '没有发现模型不认识的词。' },
  person: { en: 'People', zh: '人物' },
  place: { en: 'Places', zh: '地点' },
  organisation: { en: 'Organisations', zh: '组织' },
  thing: { en: 'Named things', zh: '专名事物' },
  other: { en: 'Other words', zh: '其他词' },

  gains: { en: 'What it gained', zh: '适应的收获' },
  noGains: {
    en: 'The model that it started from already cut its commonest new words as this one does.',
    zh: '最常见的新词，基础模型原本就切得和现在一样。',
  },
  learnedWord: { en: 'Word', zh: '词' },
  times: { en: 'Times', zh: '次数' },
  before: { en: 'Before', zh: '适应前' },
  after: { en: 'After', zh: '适应后' },

  purpose: {
    en: 'The gain in accuracy comes from the words above. The iterations grade the sentences from easy to hard, for Domains, and train on your corrections.',
    zh: '准确率的提高来自上面这些词。各轮迭代把句子由易到难分级，供“领域”页使用，并用你的校正进行训练。',
  },
  iterationsDone: { en: 'iterations', zh: '轮' },
  sentencesChosen: { en: 'sentences chosen', zh: '句入选' },
  wordsLearned: { en: 'new words', zh: '个新词' },

  iteration: { en: 'Iteration', zh: '轮次' },
  iterations: { en: 'Iterations', zh: '各轮详情' },
  chosenChart: { en: 'Sentences chosen', zh: '入选的句子' },
  chosenHint: {
    en: 'Those that met all three conditions.',
    zh: '同时满足三个条件的句子。',
  },
  chosen: { en: 'Chosen', zh: '入选' },
  deferred: { en: 'Kept for later', zh: '留待以后' },
  rejectedChart: { en: 'Sentences turned away', zh: '落选的句子' },
  rejectedHint: {
    en: 'By the condition that they failed. One sentence can fail several.',
    zh: '按未满足的条件分类。同一句可能不满足多个条件。',
  },
  oov: { en: 'Too many unknown words', zh: '未登录词太多' },
  lexicon: { en: 'A word not learned yet', zh: '含尚未学到的词' },
  confidence: { en: 'Not sure enough', zh: '把握不足' },
  oovTerm: {
    en: 'C_oov: iteration i allows at most i out-of-vocabulary words.',
    zh: 'C_oov：第 i 轮最多允许 i 个未登录词。',
  },
  lexiconTerm: {
    en: 'C_lex: every out-of-vocabulary word must be in the target lexicon.',
    zh: 'C_lex：每个未登录词都须在目标词表中。',
  },
  confidenceTerm: {
    en: 'C_conf: the reading’s probability must reach the threshold.',
    zh: 'C_conf：整句标注的概率须达到阈值。',
  },
  newWords: { en: 'New words', zh: '新词' },
  open: (number: number) => ({ en: `Iteration ${number}`, zh: `第 ${number} 轮` }),

  losses: { en: 'Training losses', zh: '训练损失' },
  lossHint: { en: 'The mean over each iteration’s steps.', zh: '每一轮各训练步的平均值。' },
  major: { en: 'Tagging (major)', zh: '标注损失（主）' },
  auxiliary: { en: 'Tagging (auxiliary)', zh: '标注损失（辅助）' },
  adversarial: { en: 'Adversarial', zh: '对抗损失' },
  reconstruction: { en: 'Reconstruction', zh: '重构损失' },

  commonestNew: (shown: number, all: number) => ({
    en: shown < all ? `The commonest ${shown} of ${counted(all, 'new word')}` : counted(all, 'new word'),
    zh: shown < all ? `${whole(all)} 个新词中最常见的 ${shown} 个` : `${whole(all)} 个新词`,
  }),
  selection: (count: number) => ({ en: `${counted(count, 'sentence')} chosen`, zh: `入选 ${whole(count)} 句` }),
  selectionHint: { en: 'Words that the source corpus lacks are marked.', zh: '源语料中没有的词已标出。' },
  sure: (share: string) => ({ en: `${share} sure`, zh: `把握 ${share}` }),
});

import { counted, messages, whole } from '../../shared/language.ts';

export const t = messages({
  lead: {
    en: 'An adapted model can read in the manner of any of its iterations. See how much that matters.',
    zh: '适应后的模型可以按任何一轮的方式来标注。在这里看看它们的差别有多大。',
  },
  emptyTitle: { en: 'No adapted model yet', zh: '还没有适应过的模型' },
  emptyHint: {
    en: 'Adapt to a book first. Each iteration leaves a domain type that you can compare here.',
    zh: '请先适应一本书。每一轮都会留下一个领域类型，可在这里比较。',
  },
  toCompare: { en: 'Domain types to compare (up to four)', zh: '要比较的领域类型（最多四个）' },
  others: { en: 'Others', zh: '其他' },

  outputs: { en: 'How they read the book', zh: '它们如何标注这本书' },
  outputsHint: {
    en: 'Each domain type tags the book, with your corrections and dictionary, and the readings are set side by side.',
    zh: '每个领域类型各标注一遍全书（包含你的校正和词典），再逐词对照。',
  },
  needTwo: { en: 'Choose at least two domain types.', zh: '请至少选择两个领域类型。' },
  needBook: { en: 'Add a book to the Library to compare them on.', zh: '请先在书库中添加一本书，用来比较。' },
  compare: { en: 'Compare', zh: '比较' },
  compareAgain: { en: 'Compare again', zh: '重新比较' },
  sameWords: { en: 'of words are cut alike', zh: '的词切分一致' },
  sameWordsAndTags: { en: 'are cut and tagged alike', zh: '的词切分和词性都一致' },
  differing: (words: number) => ({
    en: `of ${counted(words, 'word')} differ`,
    zh: `个词有分歧，共 ${whole(words)} 词`,
  }),
  noDifference: { en: 'They read every word of this book alike.', zh: '它们对这本书的每个词都标注一致。' },
  commonest: (shown: number, all: number) => ({
    en: `The ${whole(shown)} commonest of ${whole(all)} distinct differences. The figures above count them all.`,
    zh: `共有 ${whole(all)} 种分歧，这里列出最常见的 ${whole(shown)} 种。上面的数字包含全部分歧。`,
  }),
  sideBySide: (count: number) => ({
    en: `A sample of ${counted(count, 'sentence')}, side by side`,
    zh: `整句对照（样例 ${whole(count)} 句）`,
  }),
  outdated: {
    en: 'Your exclusions, corrections or dictionary, or Jianjin itself, have changed since this comparison. Compare again.',
    zh: '上次比较之后，排除的段落、校正、词典或渐进本身已有变动。请重新比较。',
  },

  noEmbeddings: {
    en: 'This model was adapted without domain embeddings, so all of its domain types share the same weights.',
    zh: '该模型适应时没有使用领域向量，因此各领域类型的权重完全相同。',
  },
  projection: { en: 'Embeddings', zh: '领域向量' },
  projectionHint: (share: string) => ({
    en: `Two principal components, with ${share} of the variation. The ring’s radius is an embedding’s mean length, so points that touch are nearly alike.`,
    zh: `前两个主成分，占总变异的 ${share}。圆的半径是向量的平均长度，因此挨在一起的点几乎相同。`,
  }),
  similarity: { en: 'Similarity', zh: '相似度' },
  similarityHint: {
    en: 'The cosine of each pair, shaded from 0 to 1 however close the values are.',
    zh: '每两个向量的余弦值。无论数值多么接近，深浅始终对应 0 到 1。',
  },
  sizes: { en: 'Size and unknown words', zh: '规模与未登录词' },
  sizesHint: {
    en: 'Each subdomain’s sentences, by how many of their words the source corpus lacks (OOV).',
    zh: '各子领域的句数，按句中源语料没有的词（未登录词）的个数划分。',
  },
  unknown: (count: string) => ({ en: `${count} unknown`, zh: `${count} 个未登录词` }),
  samples: { en: 'Sample sentences', zh: '例句' },
  samplesHint: { en: 'Words that the source corpus lacks are marked.', zh: '源语料中没有的词已标出。' },
  leastAlike: (cosine: string) => ({
    en: `The least alike of those chosen: ${cosine}.`,
    zh: `所选类型之间最低为 ${cosine}。`,
  }),
  sourceSamples: { en: 'S is the corpus that the base model was trained on.', zh: 'S 是训练基础模型所用的语料。' },
  noRecord: {
    en: 'This model was imported, so its sentences are not here.',
    zh: '该模型是导入的，这里没有它选出的句子。',
  },

  gold: { en: 'Against a gold file', zh: '与标准答案对照' },
  goldHint: {
    en: 'With a correctly segmented sample of the book, each domain type gets a score, as in Table 6 of the paper.',
    zh: '如有这本书的正确切分样本，可为每个领域类型打分，相当于论文的表 6。',
  },
  chooseGold: { en: 'Choose a gold file', zh: '选择标准答案文件' },
  dropGold: { en: 'Drop a gold file to score the domain types', zh: '松开即可用这份标准答案为各领域类型打分' },
});

import { counted, messages, whole } from '../../shared/language.ts';

export const t = messages({
  lead: {
    en: 'What adaption changed, where the book is hard, and how the iterations differ.',
    zh: '适应改变了什么，书中哪里难，各轮之间有何不同。',
  },
  views: { en: 'Views', zh: '视图' },
  types: { en: 'Domain types', zh: '领域类型' },
  changes: { en: 'What adaption changed', zh: '适应带来的改动' },
  places: { en: 'Through the book', zh: '全书分布' },
  noBook: { en: 'No book yet', zh: '还没有书' },
  emptyTitle: { en: 'No adapted model yet', zh: '还没有适应过的模型' },
  emptyHint: {
    en: 'Adapt to a book first. Then see here what that changed, and compare its iterations.',
    zh: '请先适应一本书，然后可在这里查看改动，并比较各轮的结果。',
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
  onlyCuts: {
    en: 'Their tag sets differ, so only the cuts are compared.',
    zh: '它们的词性标记集不同，因此只比较切分。',
  },
  review: (count: number) => ({
    en: `Send ${counted(count, 'difference')} to the review`,
    zh: `把 ${whole(count)} 种分歧送去复核`,
  }),

  besideBase: (base: string) => ({ en: `Beside ${base}, before adaption`, zh: `与适应前的 ${base} 对照` }),
  changesHint: {
    en: 'Reverting a change corrects it back wherever it was made in this book, for the Reader, counts and exports.',
    zh: '还原一项改动，就是在本书中出现这项改动的各处校正回去，对阅读、统计和导出都有效。',
  },
  needBase: (base: string) => ({
    en: `This model was adapted from ${base}, which needs a download. Start that in the Library.`,
    zh: `该模型由 ${base} 适应而来，而它尚未下载。请在书库中下载。`,
  }),
  findChange: { en: 'Find characters', zh: '查找字词' },
  changeKind: { en: 'Kind of change', zh: '改动类别' },
  allChanges: { en: 'Cuts and tags', zh: '切分和词性' },
  cutChanges: { en: 'Cuts', zh: '切分' },
  tagChanges: { en: 'Only tags', zh: '仅词性' },
  changeCount: (count: number) => ({ en: counted(count, 'distinct change'), zh: `${whole(count)} 种改动` }),
  times: { en: 'Times', zh: '次数' },
  revert: { en: 'Revert', zh: '还原' },
  revertOf: (text: string) => ({ en: `Revert ${text}`, zh: `还原“${text}”` }),
  reverted: { en: 'Reverted', zh: '已还原' },
  undoRevert: { en: 'Undo', zh: '撤销' },
  undoRevertOf: (text: string) => ({ en: `Undo reverting ${text}`, zh: `撤销还原“${text}”` }),

  map: { en: 'Where each subdomain lies', zh: '各子领域在书中的位置' },
  mapHint: (fullest: string) => ({
    en: `A bar is the share of a stretch’s sentences that an iteration selected. Full height is ${fullest}, and 100% in the last row.`,
    zh: `柱高表示某一轮在该段中选出的句子所占比例。满格为 ${fullest}，末行为 100%。`,
  }),
  inNone: { en: 'In none', zh: '未入选' },
  noMap: {
    en: 'No iteration of this model selected from this book here, so its subdomains can’t be placed in it.',
    zh: '该模型没有在这里从本书选过句子，因此无法标出子领域的位置。',
  },
  noSubdomains: {
    en: 'This model has no subdomains, since no iteration selected sentences for it.',
    zh: '该模型没有经过选句的迭代，因此没有子领域。',
  },
  hard: { en: 'How hard the book is', zh: '这本书有多难' },
  hardHint: {
    en: 'Errors of cut or tag that the model itself expects in 100 words. It shows where to look, and is no measure of accuracy.',
    zh: '模型自己估计的每百词切分或词性错误数。它指出该看哪里，不是准确率的测量。',
  },
  inProse: { en: 'expected errors in 100 words of prose', zh: '散文每百词的估计错误' },
  inVerse: { en: 'in verse and parallel prose', zh: '韵文和骈句每百词的估计错误' },
  verseShare: { en: 'of the words are in verse', zh: '的词在韵文中' },
  byChapter: { en: 'Expected errors in 100 words, by chapter', zh: '各章每百词的估计错误' },
  prose: { en: 'In prose', zh: '散文中' },
  verse: { en: 'In verse', zh: '韵文中' },
  chapter: { en: 'Chapter', zh: '章' },
  passage: { en: 'Passage', zh: '段落' },
  per100: { en: 'In 100', zh: '每百词' },
  untitled: { en: 'Untitled', zh: '无标题' },
  hardestChapters: { en: 'The hardest chapters', zh: '最难的章节' },
  hardestVerse: { en: 'The hardest verse', zh: '最难的韵文' },

  noEmbeddings: {
    en: 'This model was adapted without domain embeddings, so all of its domain types share the same weights.',
    zh: '该模型适应时没有使用领域向量，因此各领域类型的权重完全相同。',
  },
  projection: { en: 'Embeddings', zh: '领域向量' },
  projectionHint: (share: string) => ({
    en: `Two principal components, with ${share} of the variation. The ring’s radius is an embedding’s mean length, so points that touch are nearly alike.`,
    zh: `前两个主成分，占总变异的 ${share}。圆的半径是向量的平均长度，因此挨在一起的点几乎相同。`,
  }),
  magnified: (power: string) => ({ en: `Magnified ×${power}`, zh: `放大 ${power} 倍` }),
  magnifiedHint: (first: string, last: string) => ({
    en: `What lies inside the solid ring of “Embeddings”: the path from ${first} to ${last}. Look here for its shape, and there for its true size.`,
    zh: `即“领域向量”图中实线圆内的部分：从 ${first} 到 ${last} 的路径。走向看这里，实际大小看原图。`,
  }),
  subdomain: { en: 'Subdomain', zh: '子领域' },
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
  taughtSamples: {
    en: 'It was taught from your checked sentences, and has weights of its own in place of an embedding.',
    zh: '它学自你核对过的句子，有自己的权重，没有领域向量。',
  },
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

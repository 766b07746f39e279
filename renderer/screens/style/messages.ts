import { RATE_BASE } from '../../../main/contract/counts.ts';
import { counted, messages, whole } from '../../shared/language.ts';

const BASE = RATE_BASE.toLocaleString('en');

export const t = messages({
  views: { en: 'Views of style', zh: '文体视图' },
  ngrams: { en: 'N-grams', zh: 'N 元组' },
  profile: { en: 'Profile', zh: '文本概貌' },
  clusters: { en: 'Clusters', zh: '聚类' },

  otherTexts: (count: number) =>
    count === 0
      ? { en: 'Compare with…', zh: '加入对比…' }
      : { en: `+ ${counted(count, 'text')}`, zh: `另 ${count} 个文本` },
  compareWith: { en: 'Texts to compare with', zh: '选择对比的文本' },
  compare: { en: 'Compare', zh: '对比' },
  otherTextsHint: {
    en: 'All are counted with one model. To compare parts of a book, save them under Subcorpora first.',
    zh: '所有文本都用同一个模型统计。要比较一本书的不同部分，请先把它们存为子语料库。',
  },

  unit: { en: 'Runs of', zh: '单位' },
  word: { en: 'Words', zh: '词' },
  character: { en: 'Characters', zh: '字' },
  tag: { en: 'Tags', zh: '词性' },
  length: { en: 'Length', zh: '长度' },
  rank: { en: 'Rank', zh: '序号' },
  times: { en: 'Count', zh: '次数' },
  rateOfRuns: { en: `Per ${BASE} runs`, zh: '每万个' },
  ngramsHint: (runs: number, repeated: number) => ({
    en: `The text has ${counted(runs, 'run')} of this length that cross no punctuation. Different ones that recur: ${whole(repeated)}.`,
    zh: `文本中此长度且不跨标点的序列共 ${whole(runs)} 个，其中重复出现的有 ${whole(repeated)} 种。`,
  }),

  window: { en: 'MATTR window', zh: 'MATTR 窗口' },
  profileHint: {
    en: 'Punctuation is never counted. A length is a mean ± its standard deviation, and a share is of the words.',
    zh: '各项均不计标点。长度为平均值 ± 标准差，百分比为占总词数的比例。',
  },
  size: { en: 'Size', zh: '规模' },
  words: { en: 'Words', zh: '词数' },
  types: { en: 'Different words', zh: '词种数' },
  characters: { en: 'Characters', zh: '字数' },
  sentences: { en: 'Sentences', zh: '句数' },
  clauses: { en: 'Clauses', zh: '小句数' },
  dialogueShare: { en: 'In dialogue', zh: '对话所占比例' },
  unmarked: { en: 'Speech has no quotation marks', zh: '对话未用引号标出' },
  lengths: { en: 'Lengths', zh: '长度' },
  sentenceWords: { en: 'Sentence, in words', zh: '句长（词）' },
  sentenceCharacters: { en: 'Sentence, in characters', zh: '句长（字）' },
  clauseWords: { en: 'Clause, in words', zh: '小句长（词）' },
  clauseCharacters: { en: 'Clause, in characters', zh: '小句长（字）' },
  wordCharacters: { en: 'Word, in characters', zh: '词长（字）' },
  variety: { en: 'Variety of words', zh: '词汇多样性' },
  mattrHint: {
    en: 'The mean share of different words in a window of so many words. A shorter text has none.',
    zh: '滑动窗口内词种数与词数之比的平均值。短于窗口的文本没有此值。',
  },
  mtldHint: {
    en: 'How many words it takes, on average, for the share of different words to fall to 0.72.',
    zh: '词种数与词数之比降到 0.72 平均所需的词数。',
  },
  wordsByLength: { en: 'Words by length', zh: '词长分布' },
  ofLength: (length: number, orMore: boolean) => ({
    en: `${counted(length, 'character')}${orMore ? ' or more' : ''}`,
    zh: `${length} 字${orMore ? '及以上' : ''}`,
  }),
  wordClasses: { en: 'Word classes', zh: '词类' },

  sample: { en: 'A sample is', zh: '每个样本' },
  sampleOf: (chapters: number) =>
    chapters === 0 ? { en: 'A book', zh: '一本书' } : { en: counted(chapters, 'chapter'), zh: `${chapters} 章` },
  commonest: { en: 'Commonest', zh: '高频词数' },
  kind: { en: 'Kind of word', zh: '词的种类' },
  kindHint: {
    en: 'Names follow the story rather than the style. Function words are adverbs, prepositions, conjunctions, particles and interjections.',
    zh: '专名反映的是情节而非文体。虚词包括副词、介词、方位词、连词、助词、语气词和叹词。',
  },
  any: { en: 'All words', zh: '全部的词' },
  withoutNames: { en: 'Without names', zh: '不含专名' },
  function: { en: 'Function words', zh: '只用虚词' },
  samplesHint: (count: number, usual: number) => ({
    en: `${counted(count, 'sample')}, with a median of ${counted(Math.round(usual), 'word')}.`,
    zh: `共 ${count} 个样本，词数的中位数为 ${whole(usual)}。`,
  }),
  shortSamples: {
    en: 'Samples so short cluster partly by chance: join more chapters in each.',
    zh: '样本较短，聚类结果有一定偶然性，请增加每个样本的章数。',
  },
  tooShort: (samples: string) => ({ en: `Left out as too short: ${samples}.`, zh: `因过短而未计入：${samples}。` }),
  sampleTitle: (name: string, words: number) => ({
    en: `${name}: ${counted(words, 'word')}`,
    zh: `${name}：${whole(words)} 词`,
  }),

  tree: { en: 'Tree', zh: '树状图' },
  treeHint: {
    en: 'Similar samples join low down. Click a branch for its words.',
    zh: '样本越相似，合并的位置越低。点击分支可查看区分它的词。',
  },
  map: { en: 'Map', zh: '散点图' },
  mapHint: {
    en: 'Similar samples lie close together. Point at one for its name.',
    zh: '样本越相似，距离越近。指向圆点可看名称。',
  },
  axis: (number: number, share: string) => ({ en: `Axis ${number} (${share})`, zh: `第 ${number} 轴（${share}）` }),
  chosenBranch: { en: 'The chosen branch', zh: '所选分支' },
  rest: { en: 'The rest', zh: '其余样本' },
  andOthers: (name: string, count: number) => ({
    en: `${name} and ${count} more`,
    zh: `${name} 等 ${count + 1} 个文本`,
  }),
  eitherScript: { en: 'Either script', zh: '不分繁简' },
  method: (words: number) => ({
    en: `Burrows’s Delta on ${counted(words, 'word')}`,
    zh: `Burrows Delta，${whole(words)} 个高频词`,
  }),

  drivingWords: { en: 'Words that drive it', zh: '起区分作用的词' },
  branchAgainstRest: { en: 'This branch, against the rest', zh: '所选分支（与其余样本相比）' },
  oneWord: { en: 'Word', zh: '词' },
  inBranch: { en: `In it, per ${BASE}`, zh: '分支内每万词' },
  inRest: { en: 'In the rest', zh: '其余每万词' },
  ratesHint: { en: `The mean of the samples’ rates, per ${BASE} words.`, zh: '各样本每万词频率的平均值。' },
  difference: { en: 'Difference in z', zh: 'z 值之差' },
  differenceHint: {
    en: 'How far the two means lie apart, in standard deviations of all the samples.',
    zh: '两个平均值之差，以全部样本的标准差为单位。',
  },
});

/** Those of Universal Dependencies, in the order of the profile. */
export const classNames = messages({
  NOUN: { en: 'Nouns', zh: '名词' },
  PROPN: { en: 'Proper nouns', zh: '专有名词' },
  VERB: { en: 'Verbs', zh: '动词' },
  AUX: { en: 'Auxiliaries', zh: '助动词' },
  ADJ: { en: 'Adjectives', zh: '形容词' },
  ADV: { en: 'Adverbs', zh: '副词' },
  PRON: { en: 'Pronouns', zh: '代词' },
  DET: { en: 'Determiners', zh: '限定词' },
  NUM: { en: 'Numerals', zh: '数词' },
  ADP: { en: 'Prepositions and localisers', zh: '介词与方位词' },
  CCONJ: { en: 'Conjunctions', zh: '连词' },
  SCONJ: { en: 'Subordinating conjunctions', zh: '从属连词' },
  PART: { en: 'Particles and affixes', zh: '助词、语气词与词缀' },
  INTJ: { en: 'Interjections and sounds', zh: '叹词与拟声词' },
  SYM: { en: 'Symbols', zh: '符号' },
  PUNCT: { en: 'Tagged as punctuation', zh: '被标为标点的词' },
  X: { en: 'Others', zh: '其他' },
});

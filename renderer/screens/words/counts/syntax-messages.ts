import { messages } from '../../../shared/language.ts';

export const t = messages({
  oneWord: { en: 'One word', zh: '单个的词' },
  aWord: { en: 'A word, or that word with this tag', zh: '一个词，或带有该词性的这个词' },
  tags: { en: 'Any word with this tag, or with a tag that begins so', zh: '具有该词性的词，或词性以此开头的词' },
  wildcards: { en: '* is any run of characters, and ? is one', zh: '* 代表任意多个字，? 代表一个字' },
  name: { en: 'Name', zh: '名称' },
  aGroup: { en: 'Any word of the group', zh: '该词群中的任何一个词' },
  alternatives: { en: 'Either word, or either with this tag', zh: '其中任何一个词，也可一并限定词性' },
  negation: { en: 'Any other word, or any other tag', zh: '这个词以外的词，或该词性以外的词' },
  plainSigns: { en: 'These signs themselves', zh: '这些符号本身' },

  inConcordance: { en: 'In the concordance', zh: '在检索中' },
  aSequence: { en: 'Words in a row, within a sentence', zh: '一句之内依次相连的词' },
  aGap: { en: 'With 1 to 6 words between, and as few as will do', zh: '中间隔 1 至 6 个词，取最短的匹配' },
  clause: { en: 'clause', zh: '小句' },
  withinClause: { en: 'The same, without crossing a comma or the like', zh: '同上，但不跨越逗号等标点' },
  characters: { en: 'These characters in a row, however they were cut', zh: '依次相连的这几个字，不论词如何切分' },
  cql: { en: 'CQL, with word, tag and upos, groups and ? * +', zh: 'CQL，可用 word、tag、upos，以及分组和 ? * +' },
  labels: { en: 'Labels, and a condition on them', zh: '标号，以及关于标号的条件' },

  readyPatterns: { en: 'Ready patterns, however the words were cut', zh: '现成的格式，不论词如何切分' },
});

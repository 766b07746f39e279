import { catalogue } from './problem.ts';

/** What can be wrong with a search, a count, a subcorpus or a group of words. */
export const countProblems = catalogue({
  indexOutdated: (book: string) => ({
    en: `${book} has not been tagged with today's model, dictionary and corrections. Open Words again to bring it up to date.`,
    zh: `${book} 尚未按当前的模型、词典和校正标注。请重新打开“词语”页面以更新。`,
  }),
  searchEmpty: () => ({ en: 'Type a word to search for.', zh: '请输入要检索的词。' }),
  tooManyTerms: (limit: number) => ({
    en: `This may have up to ${limit} words. Take some out.`,
    zh: `这里最多可以有 ${limit} 个词。请删去一些。`,
  }),
  tooManyHits: (limit: number) => ({
    en: `Up to ${limit} hits can be sorted, exported or searched for collocates. Narrow the search or the text.`,
    zh: `排序、导出和统计搭配最多可处理 ${limit} 条结果。请缩小检索或文本的范围。`,
  }),
  tagUnknown: (tag: string, tags: string[]) => ({
    en: `This model has no tag "${tag}". Use one of ${tags.join(' ')}, or write \\/ for a slash in a word.`,
    zh: `此模型没有词性“${tag}”。请使用 ${tags.join(' ')} 之一；词中的斜线请写作 \\/。`,
  }),
  groupUnknown: (typed: string) => ({
    en: `There is no group ${typed}. Make it under Groups, or write \\{ for a brace in a word.`,
    zh: `没有 ${typed} 这个词群。请在“词群”中创建；词中的花括号请写作 \\{。`,
  }),
  termNotUnderstood: (typed: string) => ({
    en: `No word of this text is ${typed}, and its signs mean nothing here. Write 把|将 for either word, !的 for any other, and 说* for any ending. Regular expressions and gaps go in a Concordance, as in "说.+" and *{0,5}. To count a sign itself, write \\ before it.`,
    zh: `文本中没有“${typed}”这个词，其中的符号在这里也没有含义。任选其一请写作 把|将，排除请写作 !的，任意结尾请写作 说*。正则表达式和间隔只用于“检索”页，如 "说.+" 和 *{0,5}。要统计符号本身，请在它前面加 \\。`,
  }),
  groupNotUnderstood: (typed: string, group: string) => ({
    en: `The group ${group} has ${typed}, which is no word of this text. Under Groups, put spaces between its words, or write \\ before a sign to count it.`,
    zh: `词群 ${group} 中的“${typed}”不是文本中的词。请在“词群”中用空格隔开各词；要统计符号本身，请在它前面加 \\。`,
  }),
  groupHoldsWords: (typed: string) => ({
    en: `A group holds words and wildcards, but ${typed} names a tag or a group. Give the tag when you search, as in {name}/nr, or write \\ before the sign.`,
    zh: `词群中只能有词和通配符，而 ${typed} 指定了词性或词群。请在检索时再加词性，如 {名称}/nr，或在符号前加 \\。`,
  }),
  groupIncomplete: () => ({
    en: 'Give the group a name without braces, and at least one word.',
    zh: '请为词群取一个不含花括号的名称，并至少填一个词。',
  }),
  wordInOtherGroup: (word: string, group: string) => ({
    en: `${word} is in the group ${group} already, and would count twice. Take it out of one of them.`,
    zh: `${word} 已在词群 ${group} 中，会被重复计数。请从其中一个里删去它。`,
  }),
  nameInUse: (name: string) => ({
    en: `The name ${name} is in use. Choose another.`,
    zh: `名称 ${name} 已被使用。请换一个。`,
  }),
  subcorpusMissing: () => ({
    en: 'That subcorpus has been removed. Choose another text.',
    zh: '该子语料库已被移除。请选择其他文本。',
  }),
  subcorpusLostBook: (name: string) => ({
    en: `A book of ${name} is no longer in the Library. Edit it under Subcorpora.`,
    zh: `${name} 中有一本书已不在书库中。请在“子语料库”中修改。`,
  }),
  chaptersMissing: (name: string, book: string, first: number, last: number) => ({
    en: `${name} names chapters ${first}–${last}, which ${book} does not have. Change them under Subcorpora.`,
    zh: `${name} 指定了第 ${first}–${last} 章，但 ${book} 没有这些章。请在“子语料库”中修改。`,
  }),
  textWithoutWords: (name: string) => ({
    en: `${name} has no words that count. Put some of its passages back, or choose another text.`,
    zh: `${name} 中没有可统计的词。请恢复一些被排除的段落，或选择其他文本。`,
  }),
  textsOverlap: (first: string, second: string) => ({
    en: `${first} and ${second} share text, which the statistics don't allow. Compare subcorpora that share none.`,
    zh: `${first} 与 ${second} 有重叠的文本，不符合统计量的前提。请比较互不重叠的子语料库。`,
  }),
});

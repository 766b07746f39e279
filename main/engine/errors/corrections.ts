import { catalogue, type Hinted, type Wording } from './problem.ts';

/** What can be wrong with one entry of a dictionary. */
export const entryFaults = {
  noWord: (): Wording => ({ en: 'the word is missing', zh: '缺少词语' }),
  notOneWord: (word: string): Wording => ({
    en: `“${word}” is not one word. Write one a line, with a tab before its tag`,
    zh: `“${word}”不是一个词。请每行写一个词，词性前加制表符`,
  }),
  tooLong: (limit: number): Wording => ({
    en: `a word may have up to ${limit} characters`,
    zh: `一个词最多 ${limit} 字`,
  }),
  undecodable: (encoding: string): Hinted => ({
    en: `it is not valid ${encoding}. Choose the file's encoding`,
    zh: `不是有效的 ${encoding}。请选择文件的编码`,
    hint: 'Name it with --dictionary-encoding.',
  }),
  unknownTag: (tag: string, model: string): Wording => ({
    en: `the model ${model} has no tag “${tag}”. Use one of its tags, or none`,
    zh: `模型 ${model} 没有词性“${tag}”。请改用它的词性标记，或者不写`,
  }),
  strayCell: (cell: string): Wording => ({
    en: `“${cell}” is not understood. Write the word, its tag and “force” in that order, or head the columns word, tag and force`,
    zh: `无法理解“${cell}”。请依次写词语、词性和“force”，或给各列加上表头：词语、词性、强制`,
  }),
  forceOrFrequency: (cell: string): Wording => ({
    en: `“${cell}” may be a frequency, or say whether the word is forced. Head the columns word, tag and force or frequency`,
    zh: `“${cell}”可能是词频，也可能表示是否强制。请给各列加上表头：词语、词性、强制（或词频）`,
  }),
  looksLikeTotal: (word: string): Wording => ({
    en: `“${word}” looks like the table's total. Remove the row, or give the word a tag`,
    zh: `“${word}”像是表格的合计行。请删去此行，或给这个词加上词性`,
  }),
  neverAWord: (word: string): Wording => ({
    en: `a frequency of 0 says that “${word}” is not a word. Remove the line`,
    zh: `词频为 0 表示“${word}”不是词。请删去此行`,
  }),
  secondTag: (word: string, line: number): Wording => ({
    en: `“${word}” has another tag on line ${line}. Keep one`,
    zh: `“${word}”在第 ${line} 行另有词性。请只保留一个`,
  }),
};

/** What can stop a correction, or a change to the dictionary. */
export const correctionProblems = catalogue({
  dictionaryLines: (name: string, line: number, fault: Hinted, others: string, maySkip: boolean) => ({
    en: `${name}, line ${line}: ${fault.en}.${others && ` Also mend line ${others}.`}`,
    zh: `${name} 第 ${line} 行：${fault.zh}。${others && `另请修改第 ${others} 行。`}`,
    hint: [fault.hint, maySkip && 'Or give --skip-bad-lines.'].filter(Boolean).join(' '),
  }),
  dictionaryQuotes: (name: string, line: number) => ({
    en: `${name}, line ${line}: a quotation mark is not closed. Close or remove it.`,
    zh: `${name} 第 ${line} 行：引号没有闭合。请补全或删去。`,
  }),
  dictionaryNotRead: (name: string) => ({
    en: `${name} is not a dictionary that Jianjin reads. Save it as TXT, CSV or XLSX, without a password.`,
    zh: `渐进无法把 ${name} 作为词典读取。请另存为不带密码的 TXT、CSV 或 XLSX 文件。`,
  }),
  dictionaryTooLarge: (name: string, megabytes: number) => ({
    en: `${name} is larger than the ${megabytes} MB that a dictionary may be. Keep only the words that you need.`,
    zh: `${name} 超过了词典的上限（${megabytes} MB）。请只保留需要的词。`,
  }),
  entryInvalid: (fault: Wording) => ({
    en: `This entry can't be saved: ${fault.en}.`,
    zh: `无法保存此词条：${fault.zh}。`,
  }),
  correctionDoesNotFit: (text: string) => ({
    en: `This correction of “${text}” doesn't fit the book's text. Open the word again, and correct it anew.`,
    zh: `对“${text}”的校正与书中文字不符。请重新打开这个词再校正。`,
  }),
  tooManyOccurrences: (text: string, limit: number) => ({
    en: `“${text}” occurs more than ${limit} times. Correct it together with a word beside it, or add it to the dictionary.`,
    zh: `“${text}”出现了 ${limit} 次以上。请连同相邻的词一起校正，或把它加入词典。`,
  }),
});

export const correctionNotices = {
  dictionaryEncoding: (name: string, encoding: string, word: string): Hinted => ({
    en: `${name} was read as ${encoding}, and begins with ${word}. If that is wrong, choose its encoding.`,
    zh: `${name} 按 ${encoding} 读取，第一个词是 ${word}。如果不对，请选择它的编码。`,
    hint: 'Name it with --dictionary-encoding.',
  }),
  dictionarySkipped: (name: string, count: number, line: number, fault: Wording): Wording => ({
    en: `Bad lines skipped: ${count}. The first is in ${name}, line ${line}: ${fault.en}.`,
    zh: `跳过了 ${count} 行。第一处在 ${name} 第 ${line} 行：${fault.zh}。`,
  }),
  dictionaryUnread: (name: string, parts: string[]): Wording => ({
    en: `These sheets or columns of ${name} were not read: ${parts.join(', ')}. To use one, head it word, tag or force.`,
    zh: `${name} 的这些工作表或列没有读取：${parts.join('、')}。如需使用，请把表头写作“词语”“词性”或“强制”。`,
  }),
  dictionaryHeadings: (name: string, headings: string[]): Wording => ({
    en: `In ${name}, these were read as headings, not words: ${headings.join(', ')}. One that names a tag gives it to the words below. If one is a word, move it down the list.`,
    zh: `${name} 中的这些内容被当作表头，而不是词：${headings.join('、')}。表头若是词性名称，其下的词都会标为该词性。如果它是词，请把它移到词表靠后的位置。`,
  }),
  dictionaryEmpty: (name: string): Wording => ({
    en: `${name} has no entries, so no dictionary is used.`,
    zh: `${name} 中没有词条，因此不使用词典。`,
  }),
  foreignTags: (model: string, tags: string[]): Wording => ({
    en: `Corrections or dictionary entries use tags that ${model} lacks (${tags.join(', ')}). Those words are cut as you asked, and tagged by the model.`,
    zh: `校正或词典用到了 ${model} 没有的词性（${tags.join('、')}）。这些词按你的要求切分，词性由模型标注。`,
  }),
};

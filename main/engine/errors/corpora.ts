import { catalogue, type Wording } from './problem.ts';

/** The ways in which a corpus may be written. */
export const corpusFormats = {
  json: { en: 'JSON lines', zh: 'JSON 行' },
  xml: { en: 'XML', zh: 'XML' },
  conllu: { en: 'CoNLL-U', zh: 'CoNLL-U' },
  trees: { en: 'trees in brackets', zh: '括号形式的句法树' },
  rows: { en: 'a word or character a line', zh: '每行一词或一字' },
  inline: { en: 'a sentence a line', zh: '每行一句' },
} satisfies Record<string, Wording>;

/** What can be wrong with a corpus. `where` is its file and line. */
export const corpusProblems = catalogue({
  corpusTagMissing: (where: string, token: string, form: string) => ({
    en: `${where}: "${token}" is not ${form} like the rest of the file. Give it a word and a tag.`,
    zh: `${where}：“${token}”不像文件的其余部分那样写作“${form.replace('word', '词').replace('TAG', '词性')}”。请补全词和词性。`,
  }),
  corpusNotSegmented: (name: string) => ({
    en: `${name} looks like raw text, not a corpus. Give a file with spaces between its words.`,
    zh: `${name} 像是原始文本，不是语料。请使用词与词之间有空格的文件。`,
  }),
  corpusOfCharacters: (name: string) => ({
    en: `${name} holds single characters, not words. Give a file with spaces between words, or with B, M, E or S after each character.`,
    zh: `${name} 中只有单字，没有词。请使用词与词之间有空格的文件，或在每个字后标上 B、M、E、S。`,
  }),
  corpusNotWords: (where: string, token: string) => ({
    en: `${where}: "${token}" and many like it are not Chinese words, so this is no format that Jianjin knows. Write a sentence a line, with spaces between words, as 词_n or words alone.`,
    zh: `${where}：“${token}”等许多内容都不是中文词，渐进无法识别这种格式。请每行写一句，词间加空格，写作“词_n”或只写词。`,
  }),
  corpusWithoutSentences: (name: string) => ({
    en: `${name} looks like a list of words, not a corpus. If it is running text, put a blank line after each sentence.`,
    zh: `${name} 像是词表，不是语料。如果是连续的文本，请在每句之后空一行。`,
  }),
  corpusOfEntities: (name: string) => ({
    en: `${name} marks named entities, not words. Give a file in which every character has B, M, E or S.`,
    zh: `${name} 标注的是命名实体，不是词。请使用每个字都标有 B、M、E 或 S 的文件。`,
  }),
  corpusBadRole: (where: string, character: string, label: string) => ({
    en: `${where}: "${character}" has "${label}", which doesn't fit its place. Mark a word's characters B, M and E, or a lone one S.`,
    zh: `${where}：“${character}”的标记“${label}”与它的位置不符。请把一个词的各字标为 B、M、E，单字词标为 S。`,
  }),
  corpusBadRow: (where: string) => ({
    en: `${where}: this line doesn't hold one word, as the others do. Mend the line.`,
    zh: `${where}：此行不像其他行那样只有一个词。请修正此行。`,
  }),
  corpusBadTree: (where: string) => ({
    en: `${where}: this tree's brackets don't match, or a word stands outside (TAG word). Mend the tree.`,
    zh: `${where}：这棵句法树的括号不配对，或有词不在“(词性 词)”之中。请修正。`,
  }),
  corpusBadJson: (where: string) => ({
    en: `${where}: each line must be a JSON object whose "tokens" each have a "word", as Jianjin writes them. Mend the line.`,
    zh: `${where}：每行须是一个 JSON 对象，其中“tokens”的每一项都有“word”，与渐进导出的相同。请修正此行。`,
  }),
  corpusNotRead: (name: string) => ({
    en: `${name} is not a kind of file that Jianjin reads as a corpus. Save it as TXT, CSV or XLSX.`,
    zh: `渐进无法把 ${name} 这种文件作为语料读取。请另存为 TXT、CSV 或 XLSX。`,
  }),
  corpusInvalidBytes: (where: string, encoding: string) => ({
    en: `${where}: some bytes are not valid ${encoding}. Mend the line, or name the file's encoding.`,
    zh: `${where}：有些字节不是有效的 ${encoding}。请修正此行，或指定文件的编码。`,
    hint: 'Name it with --encoding.',
  }),
  conlluBadLine: (where: string) => ({
    en: `${where}: a CoNLL-U line needs ten columns with tabs between them, first an ID and a word. Mend the line.`,
    zh: `${where}：CoNLL-U 的每一行须有十列，以制表符分隔，前两列是编号和词。请修正此行。`,
  }),
  conlluTagMissing: (where: string, column: string) => ({
    en: `${where}: the ${column} column is empty here but not elsewhere. Fill it in, or use the other tag column.`,
    zh: `${where}：此处的 ${column} 列为空，别处却不空。请补全，或改用另一词性列。`,
  }),
});

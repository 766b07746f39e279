import { catalogue, type Wording } from './problem.ts';

/** Why a file that can be read is not taken as a book, or adapted to. */
export const bookProblems = catalogue({
  alreadyTagged: (name: string) => ({
    en: `${name} is already divided into words and tagged. Give its raw text instead, use this file to evaluate or train a model, or add it to the app's Library, which keeps its words and tags.`,
    zh: `${name} 已经分词并标注了词性。请改用未标注的原文，或把这个文件用于评测或训练模型，也可以把它加入应用的书库，分词和词性都会保留。`,
  }),
  utf16WithoutMark: (name: string) => ({
    en: `${name} looks like UTF-16 without its byte-order mark. Save it as UTF-8, or choose the encoding UTF-16LE or UTF-16BE.`,
    zh: `${name} 像是没有字节顺序标记的 UTF-16 文件。请另存为 UTF-8，或把编码选为 UTF-16LE 或 UTF-16BE。`,
  }),
  tooShortToAdapt: (name: string, count: number, least: number) => ({
    en: `${name} is too short to adapt to: it has ${count} Chinese characters that count, and at least ${least} are needed. Give a longer text, or read this one without adapting.`,
    zh: `${name} 太短，无法适应：计入的汉字只有 ${count} 个，至少需要 ${least} 个。请提供更长的文本，或不经适应直接阅读。`,
  }),
  tooLittleChinese: (name: string, count: number, least: number) => ({
    en: `${name} is mostly in another language, with too little Chinese to adapt to: ${count} characters, where at least ${least} are needed. Give a Chinese text.`,
    zh: `${name} 大部分不是中文，无法适应：中文只有 ${count} 字，至少需要 ${least} 字。请提供中文文本。`,
  }),
});

/** Passages that count as text. The command line puts its option in place of the last sentence. */
const stillCounted =
  (what: Wording) =>
  (name: string, count: number, example: string): Wording => ({
    en: `${name}: ${count} ${count === 1 ? 'passage looks' : 'passages look'} like ${what.en}, such as “${example}”. To leave them out, add the book to the Library and export it from there.`,
    zh: `${name}：有 ${count} 处像是${what.zh}，如“${example}”。如需排除，请把书加入书库，再从书库导出。`,
  });

/** What the user should know about a book that was read all the same. */
export const bookNotices = {
  watermark: stillCounted({ en: 'a website’s watermark', zh: '网站水印' }),
  notes: stillCounted({ en: 'notes', zh: '注释' }),
  repeat: stillCounted({ en: 'a second copy of text in the book', zh: '书中别处文字的重复' }),
  wordsKept: (name: string): Wording => ({
    en: `${name} is already divided into words. They are kept, with any tags, under every model. To have a model read it anew, add its raw text.`,
    zh: `${name} 已经分词。无论用哪个模型，原有的分词和词性都会保留。如需由模型重新分词，请添加未标注的原文。`,
  }),
  littleToLearn: (name: string, count: number): Wording => ({
    en: `${name} has only ${count} characters of Chinese text, so adapting to it will teach a model little. Adapt to it together with longer texts of its kind.`,
    zh: `${name} 的中文只有 ${count} 字，模型从中学不到多少。建议与同类的较长文本合并适应。`,
  }),
  pictures: (name: string, count: number): Wording => ({
    en: `${name}: ${count} ${count === 1 ? 'character is' : 'characters are'} given only as a picture or a code. The file's description stands in its place, or else 〓. Search for 〓 to check.`,
    zh: `${name}：有 ${count} 个字以图片或代码表示，已按文件中的说明读取，没有说明的以 〓 代替。可搜索 〓 核对。`,
  }),
  notesPassedOver: (name: string, count: number): Wording => ({
    en: `${name}: ${count} ${count === 1 ? 'paragraph' : 'paragraphs'} of footnotes or endnotes ${count === 1 ? 'is' : 'are'} passed over. To study the notes too, save the book as TXT.`,
    zh: `${name}：已略过 ${count} 段脚注或尾注。如果注释也要研究，请把书另存为 TXT。`,
  }),
};

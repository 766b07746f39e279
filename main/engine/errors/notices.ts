import type { Wording } from './problem.ts';

/** What the user should know about a file that was read all the same. */
export const notices = {
  invalidBytes: (name: string, count: number, encoding: string): Wording => ({
    en: `${name}: ${count} ${count === 1 ? 'character is' : 'characters are'} not valid ${encoding}, and kept as \ufffd.`,
    zh: `${name}：有 ${count} 个字符不是有效的 ${encoding}，以 \ufffd 代替。`,
  }),
  metadataMissing: (name: string, table: string): Wording => ({
    en: `${name} has no row in ${table}, so it is exported without those details.`,
    zh: `${table} 中没有 ${name} 这一行，导出时不含这些信息。`,
  }),
  chaptersKept: (count: number, example: string): Wording => ({
    en: `The folder also has ${count} edited or unknown ${count === 1 ? 'file' : 'files'} named like a chapter, such as ${example}. Move any that you don't want counted.`,
    zh: `文件夹中还有 ${count} 个名称像章节、但被改动过或来历不明的文件，如 ${example}。如不想计入，请移走。`,
  }),
  filesSkipped: (count: number, example: string): Wording => ({
    en: `Skipped ${count} ${count === 1 ? 'file' : 'files'} of other kinds or from earlier exports, such as ${example}.`,
    zh: `跳过了 ${count} 个其他类型或先前导出的文件，如 ${example}。`,
  }),
};

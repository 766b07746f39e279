import { catalogue } from './problem.ts';

/** What can be wrong with a file that Jianjin reads or writes. */
export const fileProblems = catalogue({
  fileMissing: (name: string) => ({
    en: `${name} does not exist. Check the path.`,
    zh: `找不到 ${name}。请检查路径。`,
  }),
  fileIsFolder: (name: string) => ({
    en: `${name} is a folder. Name a file in it.`,
    zh: `${name} 是文件夹。请指定其中的文件。`,
  }),
  fileUnreadable: (name: string, cause: string) => ({
    en: `${name} can't be read (${cause}). Check its path and permissions.`,
    zh: `无法读取 ${name}（${cause}）。请检查路径和权限。`,
  }),
  fileChangedInReading: (name: string) => ({
    en: `${name} changed while it was being read. Wait until it is saved or copied, and try again.`,
    zh: `${name} 在读取期间被改动了。请等它保存或复制完毕后重试。`,
  }),
  fileTooLarge: (name: string, megabytes: number) => ({
    en: `${name} is larger than the limit of ${megabytes} MB. Split it into smaller files.`,
    zh: `${name} 超过了 ${megabytes} MB 的上限。请把它拆成较小的文件。`,
  }),
  fileEmpty: (name: string) => ({
    en: `${name} holds no text. Choose another file.`,
    zh: `${name} 中没有文字。请另选文件。`,
  }),
  fileNotText: (name: string, encoding: string) => ({
    en: `${name} is not text in ${encoding}. Give a TXT, Markdown, DOCX, EPUB or HTML file, or name its encoding.`,
    zh: `${name} 不是 ${encoding} 编码的文本。请使用 TXT、Markdown、DOCX、EPUB 或 HTML 文件，或指定编码。`,
    hint: 'Name it with --encoding.',
  }),
  fileNotChinese: (name: string, encoding: string) => ({
    en: `${name} holds no Chinese when read as ${encoding}. If it should, name its encoding.`,
    zh: `按 ${encoding} 读取时，${name} 中没有中文。如果应当有，请指定编码。`,
    hint: 'Name it with --encoding.',
  }),
  encodingUnknown: (encoding: string, known: string) => ({
    en: `"${encoding}" is not an encoding that Jianjin reads. Choose one of ${known}.`,
    zh: `无法识别编码“${encoding}”。请从 ${known} 中选择。`,
  }),
  formatUnsupported: (name: string) => ({
    en: `${name} is not a kind of file that Jianjin reads. Save it as TXT, Markdown, DOCX, EPUB or HTML.`,
    zh: `无法读取 ${name} 这种文件。请另存为 TXT、Markdown、DOCX、EPUB 或 HTML。`,
  }),
  archiveDamaged: (name: string) => ({
    en: `${name} is damaged, incomplete or locked with a password. Save or download it again.`,
    zh: `${name} 已损坏、不完整或设有密码。请重新保存或下载。`,
  }),
  archivePartMissing: (name: string, part: string) => ({
    en: `${name} lacks its part ${JSON.stringify(part)}. Save or download it again.`,
    zh: `${name} 缺少其中的 ${JSON.stringify(part)}。请重新保存或下载。`,
  }),
  archiveTooLarge: (name: string, megabytes: number) => ({
    en: `The text of ${name} unpacks to more than the limit of ${megabytes} MB. Split it into smaller files.`,
    zh: `${name} 的文字解压后超过了 ${megabytes} MB 的上限。请把它拆成较小的文件。`,
  }),
  epubLocked: (name: string) => ({
    en: `${name} is copy-protected. Use an edition without protection.`,
    zh: `${name} 有版权保护（DRM）。请改用没有保护的版本。`,
  }),
});

import { catalogue } from './problem.ts';

/** What can stop an export. */
export const exportProblems = catalogue({
  outputExists: (path: string) => ({
    en: `${path} exists already. Choose another place, or ask to replace it.`,
    zh: `${path} 已存在。请另选位置，或选择覆盖。`,
    hint: 'Use --force.',
  }),
  outputIsInput: (path: string) => ({
    en: `${path} is one of the inputs, which are never overwritten. Choose another place.`,
    zh: `${path} 是输入文件，不能覆盖。请另选位置。`,
  }),
  outputNotFile: (path: string) => ({
    en: `${path} is a folder or a device, not a file. Choose another name.`,
    zh: `${path} 是文件夹或设备，不是文件。请另选名称。`,
  }),
  outputInUse: (path: string) => ({
    en: `${path} is open in another program, such as Excel. Close it there, or choose another name.`,
    zh: `${path} 正被其他程序（如 Excel）打开。请先在那里关闭，或另选名称。`,
  }),
  diskFull: (path: string) => ({
    en: `The disk filled up while writing ${path}. Free some space, or choose another disk.`,
    zh: `写入 ${path} 时磁盘已满。请腾出空间，或改用其他磁盘。`,
  }),
  outputUnwritable: (path: string, cause: string) => ({
    en: `${path} can't be written (${cause}). Choose a folder that you may write in.`,
    zh: `无法写入 ${path}（${cause}）。请选择有写入权限的文件夹。`,
  }),
  noBooksFound: (paths: string) => ({
    en: `There is no TXT, Markdown, DOCX, EPUB or HTML file in ${paths}. Choose another folder.`,
    zh: `${paths} 中没有 TXT、Markdown、DOCX、EPUB 或 HTML 文件。请另选文件夹。`,
  }),
  someFilesFailed: (failed: number, all: number) => ({
    en: `${failed} of ${all} files failed, each for the reason above. Mend them and run them again.`,
    zh: `${all} 个文件中有 ${failed} 个未能处理，原因见上。请修正后重新处理。`,
  }),
  everythingExcluded: (book: string) => ({
    en: `All of ${book} is excluded, so there is nothing to export. Put a passage back.`,
    zh: `《${book}》的全文都已排除，没有可导出的内容。请恢复一些段落。`,
  }),
  tooLongForXlsx: (book: string, millions: number) => ({
    en: `${book} is longer than the ${millions} million characters that fit an XLSX file. Export it as CSV.`,
    zh: `${book} 超过了 XLSX 文件的上限（${millions * 100} 万字）。请导出为 CSV。`,
  }),
  metadataNoHeader: (name: string) => ({
    en: `${name} has no column headed "file". Add one with each book's file name, beside author, year and the like.`,
    zh: `${name} 中没有标题为“file”或“文件”的列。请在作者、年份等列旁加上此列，填写每本书的文件名。`,
  }),
  metadataBadRow: (where: string) => ({
    en: `${where}: this row doesn't fit the header. Check its number of cells and its quotation marks.`,
    zh: `${where}：此行与表头不符。请检查单元格数目和引号。`,
  }),
  metadataColumnTwice: (where: string, column: string) => ({
    en: `${where}: two columns are both "${column}". Rename one.`,
    zh: `${where}：有两列都叫“${column}”。请改名。`,
  }),
  metadataFileTwice: (where: string, file: string) => ({
    en: `${where}: ${file} has another row already, with other details. Keep one.`,
    zh: `${where}：${file} 已有内容不同的另一行。请只保留一行。`,
  }),
});

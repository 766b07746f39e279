import { catalogue } from './problem.ts';

/** What can go wrong between a page and the machine that it works on. */
export const hostProblems = catalogue({
  handleUnknown: () => ({
    en: 'Jianjin no longer has that file or folder open. Choose it again.',
    zh: '渐进已不再持有该文件或文件夹。请重新选择。',
  }),
  dropNotOnDisk: () => ({
    en: 'What was dropped is not a file on disk. Save it to a folder, then drop it from there.',
    zh: '拖入的内容不是磁盘上的文件。请先保存到文件夹，再从那里拖入。',
  }),
  uploadBadName: (name: string) => ({
    en: `${name} can't be used as a file name. Rename the file and give it again.`,
    zh: `${name} 不能用作文件名。请改名后重新添加。`,
  }),
  resultMissing: (name: string) => ({
    en: `There is nothing in ${name} to download. Export it again.`,
    zh: `${name} 中没有可下载的内容。请重新导出。`,
  }),
  resultElsewhere: (name: string) => ({
    en: `The desktop app wrote ${name} to a folder that a browser may not read. Open it on that computer.`,
    zh: `${name} 由桌面应用写入，浏览器无权读取。请在那台电脑上打开。`,
  }),
  portUnavailable: (port: number, cause: string) => ({
    en: `Port ${port} can't be used (${cause}). Name another.`,
    zh: `无法使用端口 ${port}（${cause}）。请另选一个。`,
    hint: 'Use --port.',
  }),
  checksFailed: (parts: string) => ({
    en: `Not working: ${parts}. The report above says why.`,
    zh: `以下部分不能正常工作：${parts}。原因见上面的报告。`,
  }),
  engineFailing: (cause: string) => ({
    en: `Jianjin's engine can't keep running (${cause}). Close other programs to free memory, then open Jianjin again.`,
    zh: `渐进的引擎无法持续运行（${cause}）。请关闭其他程序以释放内存，然后重新打开渐进。`,
  }),
});

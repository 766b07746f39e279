import { catalogue } from './problem.ts';

/** What can be wrong with the workspace, or with what is asked of a book in it. */
export const workspaceProblems = catalogue({
  workspaceNewer: (folder: string) => ({
    en: `The workspace ${folder} was written by a newer Jianjin. Update Jianjin, or use another workspace.`,
    zh: `工作区 ${folder} 由更新版本的渐进写入。请升级渐进，或改用其他工作区。`,
  }),
  workspaceDamaged: (folder: string) => ({
    en: `The database of the workspace ${folder} is damaged. Restore it from a backup, or use another workspace.`,
    zh: `工作区 ${folder} 的数据库已损坏。请从备份恢复，或改用其他工作区。`,
  }),
  workspaceFull: (folder: string) => ({
    en: `The disk of the workspace ${folder} is full. Free some space and try again.`,
    zh: `工作区 ${folder} 所在的磁盘已满。请腾出空间后重试。`,
  }),
  workspaceUnwritable: (folder: string, cause: string) => ({
    en: `The workspace ${folder} can't be written (${cause}). Check the folder and its disk, or use another workspace.`,
    zh: `无法写入工作区 ${folder}（${cause}）。请检查该文件夹及其磁盘，或改用其他工作区。`,
  }),
  workspaceBusy: (folder: string) => ({
    en: `Another program has kept the workspace ${folder} locked. Try again when it has finished.`,
    zh: `工作区 ${folder} 被其他程序长时间占用。请等它结束后重试。`,
  }),
  driverMissing: () => ({
    en: 'The SQLite driver was not built for this Node. Install Node 22 or later, or a C++ compiler, then install Jianjin again.',
    zh: '没有适用于当前 Node 的 SQLite 驱动。请安装 Node 22 或更高版本（或 C++ 编译器），再重新安装渐进。',
  }),
  bookMissing: (id: number) => ({
    en: `Book ${id} is no longer in the library. Add it again.`,
    zh: `书库中已没有第 ${id} 号书。请重新添加。`,
  }),
  bookNameEmpty: () => ({
    en: 'A book needs a name. Type one.',
    zh: '书名不能为空。请输入书名。',
  }),
  passageOutsideBook: (book: string) => ({
    en: `That place is not in the text of ${book}. Choose it again.`,
    zh: `该位置不在《${book}》的正文中。请重新选择。`,
  }),
});

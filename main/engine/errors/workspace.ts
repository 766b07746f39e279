import { catalogue } from './problem.ts';

const DAMAGE = {
  damaged: { en: 'is damaged', zh: '已损坏' },
  empty: { en: 'has been emptied', zh: '已被清空' },
  missing: { en: 'is missing', zh: '不见了' },
};

export type Damage = keyof typeof DAMAGE;

/** What can be wrong with the workspace, or with what is asked of a book in it. */
export const workspaceProblems = catalogue({
  workspaceNewer: (folder: string) => ({
    en: `The workspace ${folder} was written by a newer Jianjin. Update Jianjin, or use another workspace.`,
    zh: `工作区 ${folder} 由更新版本的渐进写入。请升级渐进，或改用其他工作区。`,
  }),
  workspaceDamaged: (folder: string, damage: Damage, backup?: string) => ({
    en: `The database of the workspace ${folder} ${DAMAGE[damage].en}. Restore it from a backup.`,
    zh: `工作区 ${folder} 的数据库${DAMAGE[damage].zh}。请从备份恢复。`,
    hint: backup
      ? `For its newest, run: jianjin restore "${backup}" --workspace "${folder}"`
      : 'It has none of its own: run "jianjin restore FILE", or "jianjin restore --empty" to start again.',
  }),
  workspaceInUse: (folder: string) => ({
    en: `Another window or command has the workspace ${folder} open. Close it, then restore again.`,
    zh: `另一个窗口或命令正在使用工作区 ${folder}。请先关闭它，再恢复。`,
  }),
  restoreWouldReplace: (folder: string) => ({
    en: `The workspace ${folder} holds work that restoring would replace. Restore into another, or ask to replace it.`,
    zh: `恢复会替换工作区 ${folder} 中已有的内容。请恢复到其他工作区，或选择替换。`,
    hint: 'Use --workspace or --force.',
  }),
  restoreDuringJob: () => ({
    en: 'A job is running. Pause it or let it finish, then restore.',
    zh: '还有任务正在运行。请先暂停或等它完成，再恢复。',
  }),
  notABackup: (name: string) => ({
    en: `${name} is not a backup of Jianjin, so nothing was changed. Choose a file that Jianjin saved as a backup.`,
    zh: `${name} 不是渐进的备份，因此未作任何改动。请选择渐进保存的备份文件。`,
  }),
  backupDamaged: (name: string) => ({
    en: `The backup ${name} is damaged or incomplete, so nothing was changed. Copy it again, or choose another.`,
    zh: `备份 ${name} 已损坏或不完整，因此未作任何改动。请重新复制，或改用其他备份。`,
  }),
  backupNewer: (name: string) => ({
    en: `The backup ${name} was made by a newer Jianjin, so nothing was changed. Update Jianjin.`,
    zh: `备份 ${name} 由更新版本的渐进生成，因此未作任何改动。请升级渐进。`,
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

import { messages } from '../../shared/language.ts';

export const t = messages({
  title: { en: 'Backups', zh: '备份' },
  lead: {
    en: 'A backup is one file with your books, corrections, dictionary and models. Keep it on another disk.',
    zh: '备份是一个文件，包含你的书、校正、词典和模型。请把它存放在另一块磁盘上。',
  },
  save: { en: 'Save a backup', zh: '保存备份' },
  saved: (name: string) => ({ en: `Saved ${name}`, zh: `已保存 ${name}` }),
  fromFile: { en: 'Restore from a file', zh: '从文件恢复' },
  automatic: { en: 'Automatic backups', zh: '自动备份' },
  automaticNote: {
    en: 'These are on this computer, and hold all but the models. One is made every 15 minutes of work, and when Jianjin closes.',
    zh: '自动备份存放在这台电脑上，不含模型。工作期间每 15 分钟备份一次，退出渐进时也会备份。',
  },
  recent: { en: 'Recent', zh: '最近' },
  daily: { en: 'First of the day', zh: '当天的第一份' },
  migration: { en: 'Before an upgrade', zh: '升级之前' },
  restore: { en: 'Before a restore', zh: '恢复之前' },
  restoreIt: { en: 'Restore', zh: '恢复' },
  restoreOf: (time: string) => ({ en: `Restore the backup of ${time}`, zh: `恢复 ${time} 的备份` }),
  restoreFile: (name: string) => ({ en: `Restore ${name}`, zh: `恢复 ${name}` }),
  startEmpty: { en: 'Start with an empty Library', zh: '从空书库开始' },
  replaces: {
    en: 'Your books, corrections and dictionary will be replaced by those of the backup. Its models join yours, in place of any of the same name.',
    zh: '你的书、校正和词典将被备份中的替换。备份中的模型会加入进来，同名的模型将被替换。',
  },
  empties: {
    en: 'The Library will have no books, corrections or dictionary. Your models stay.',
    zh: '书库中将没有书、校正和词典，模型仍会保留。',
  },
  kept: {
    en: 'What is replaced is first put among the workspace’s backups.',
    zh: '被替换的内容会先存入工作区的备份中。',
  },
  bugs: { en: 'If Jianjin went wrong', zh: '如果渐进出错' },
  bugsNote: {
    en: 'The log says where in the program. It holds none of your text, and is sent nowhere.',
    zh: '日志只记录程序中出错的位置，不含你的任何文字，也不会发送到任何地方。',
  },
});

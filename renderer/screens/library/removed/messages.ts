import { counted, messages } from '../../../shared/language.ts';

export const t = messages({
  title: { en: 'Recently removed', zh: '最近移除' },
  daysLeft: (days: number) => ({
    en: `Deleted for good in ${counted(days, 'day')}, or sooner if the disk is full`,
    zh: `${days} 天后彻底删除；磁盘已满时会提前删除`,
  }),
  restore: { en: 'Bring back', zh: '恢复' },
  erase: { en: 'Delete now', zh: '立即删除' },
  eraseTitle: (name: string) => ({ en: `Delete ${name} for good?`, zh: `彻底删除《${name}》？` }),
  eraseHint: {
    en: 'Its text, your corrections to it, and the sentences that adaptions kept of it are deleted. This can’t be undone. Your own file, models and backups stay.',
    zh: '这本书的正文、你对它的校正，以及适应记录中来自它的句子都将删除，且无法撤销。你的原文件、模型和备份不受影响。',
  },
});

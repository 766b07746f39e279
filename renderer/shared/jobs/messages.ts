import { messages } from '../language.ts';

export const t = messages({
  jobs: { en: 'Jobs', zh: '任务' },
  adapt: (title: string) => ({ en: `Adapt ${title}`, zh: `适应 ${title}` }),
  train: (title: string) => ({ en: `Train ${title}`, zh: `训练 ${title}` }),
  download: (title: string) => ({ en: `Download ${title}`, zh: `下载 ${title}` }),
  export: (title: string) => ({ en: `Export ${title}`, zh: `导出 ${title}` }),
  batch: (title: string) => ({ en: `Tag ${title}`, zh: `标注 ${title}` }),
  evaluate: (title: string) => ({ en: `Evaluate on ${title}`, zh: `评测 ${title}` }),
  index: (title: string) => ({ en: `Tag ${title} for counting`, zh: `为统计标注 ${title}` }),
  compare: (title: string) => ({ en: `Compare on ${title}`, zh: `比较 ${title}` }),

  receiving: { en: 'Waiting for the files…', zh: '正在等待文件…' },
  waiting: { en: 'Waiting its turn', zh: '排队中' },
  running: { en: 'Starting…', zh: '正在开始…' },
  pausing: { en: 'Stopping…', zh: '正在停止…' },
  elsewhere: { en: 'Running in another window', zh: '正在另一个窗口中运行' },
  paused: { en: 'Paused', zh: '已暂停' },
  interrupted: { en: 'Interrupted', zh: '已中断' },
  failed: { en: 'Failed', zh: '失败' },
  done: { en: 'Done', zh: '已完成' },
  left: (time: string) => ({ en: `${time} left`, zh: `还需${time}` }),

  button: (action: string, job: string) => ({ en: `${action}: ${job}`, zh: `${action}：${job}` }),
  pause: { en: 'Pause', zh: '暂停' },
  resume: { en: 'Resume', zh: '继续' },
  downloadResult: { en: 'Download', zh: '下载' },
  revealResult: { en: 'Show in folder', zh: '在文件夹中显示' },
  dismiss: { en: 'Dismiss', zh: '清除' },
  cancelTitle: (title: string) => ({ en: `Cancel ${title}?`, zh: `取消 ${title}？` }),
  cancelWarning: {
    en: 'What it has learned so far will be thrown away. Your books and other models stay as they are.',
    zh: '目前学到的内容将被丢弃。书和其他模型不受影响。',
  },
  throwAway: { en: 'Throw it away', zh: '丢弃' },

  untaggedTitle: { en: 'This text has to be tagged first', zh: '需要先标注这份文本' },
  untaggedHint: {
    en: 'That is done once for each model and domain type. After a correction, only the sentences that it touches are tagged again.',
    zh: '每个模型和领域类型只需标注一次。校正之后，只有受影响的句子会重新标注。',
  },
  tagText: { en: 'Tag the text', zh: '标注文本' },
  tagging: { en: 'Tagging the text', zh: '正在标注文本' },
});

import { messages, whole } from '../../shared/language.ts';

export const t = messages({
  lead: { en: 'Tag many files at once, without adding them to the Library.', zh: '一次标注多个文件，无需加入书库。' },
  invitation: { en: 'Drop to add to the batch', zh: '松开即可加入批量任务' },
  emptyTitle: { en: 'Drop files or folders here', zh: '把文件或文件夹拖到这里' },
  emptyHint: {
    en: 'A folder keeps its tree, and your own files are never changed.',
    zh: '文件夹的层级会原样保留，你的原文件不会被改动。',
  },
  chooseFolder: { en: 'Choose a folder', zh: '选择文件夹' },
  toTag: { en: 'To tag', zh: '待标注' },
  start: { en: 'Start', zh: '开始' },
  chooseAndStart: { en: 'Choose where to save, and start', zh: '选择保存位置并开始' },
  outputName: { en: 'tagged', zh: '标注结果' },
  queue: { en: 'Queue', zh: '队列' },
  files: { en: 'Files', zh: '文件' },
  file: { en: 'File', zh: '文件' },
  outcome: { en: 'Outcome', zh: '结果' },
  count: (count: number, state: string) => ({ en: `${whole(count)} ${state}`, zh: `${whole(count)} 个${state}` }),
  done: { en: 'done', zh: '完成' },
  waiting: { en: 'waiting', zh: '等待' },
  failed: { en: 'failed', zh: '失败' },
  skipped: { en: 'skipped', zh: '跳过' },
});

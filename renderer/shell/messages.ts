import { messages } from '../shared/language.ts';

export const t = messages({
  name: { en: 'Jianjin', zh: '渐进' },
  otherName: { en: '渐进', zh: 'Jianjin' },
  screens: { en: 'Screens', zh: '页面' },
  language: { en: 'Language', zh: '语言' },
  theme: { en: 'Appearance', zh: '外观' },
  system: { en: 'Auto', zh: '自动' },
  light: { en: 'Light', zh: '浅色' },
  dark: { en: 'Dark', zh: '深色' },
  counting: { en: 'Counting…', zh: '正在统计…' },
  stop: { en: 'Stop', zh: '停止' },
  countStopped: { en: 'Stopped', zh: '已停止' },
  starting: { en: 'Starting…', zh: '正在启动…' },
  stopped: {
    en: 'The engine has stopped. Your work is saved. Waiting for it to start again…',
    zh: '引擎已停止，已完成的工作均已保存。正在等待它重新启动…',
  },
  interrupted: (titles: string[]) => ({
    en: `Work on ${titles.join(', ')} was interrupted. It can go on from where it stopped.`,
    zh: `${titles.join('、')} 的任务被中断，可以从停下的地方继续。`,
  }),
  resume: { en: 'Resume', zh: '继续' },
  notNow: { en: 'Not now', zh: '暂不' },
  imported: (name: string) => ({ en: `The model ${name} is now in the Library.`, zh: `模型 ${name} 已加入书库。` }),
  dropBooks: { en: 'Drop to add to the Library', zh: '松开即可加入书库' },
});

import { catalogue, type Wording } from './problem.ts';

/** What can happen to a job, or to what it was given, between its start and its end. */
export const jobProblems = catalogue({
  bookRemoved: (name: string) => ({
    en: `${name} has been removed from the Library. Undo that and try again, or cancel this job.`,
    zh: `《${name}》已从书库中删除。请撤销删除后重试，或取消此任务。`,
  }),
  modelRemoved: (name: string) => ({
    en: `The model “${name}” has been removed or replaced. Start again with another model.`,
    zh: `模型“${name}”已被删除或替换。请改用其他模型重新开始。`,
  }),
  adaptionRemoved: () => ({
    en: 'This adaption has been removed. Cancel the job, and adapt the book again.',
    zh: '这次适应已被删除。请取消此任务，再重新适应。',
  }),
  fileChanged: (name: string) => ({
    en: `${name} has changed since this job was started. Try again to use it as it is now.`,
    zh: `${name} 在此任务开始后被改动过。如要使用它现在的内容，请重试。`,
  }),
  jobElsewhere: (title: string) => ({
    en: `Another Jianjin window is working on ${title}. Pause or cancel it there.`,
    zh: `另一个渐进窗口正在处理 ${title}。请在那里暂停或取消。`,
  }),
});

export const jobNotices = {
  taggedAsChanged: (name: string): Wording => ({
    en: `${name} changed while it waited, and was tagged as it is now. Check that this is the version you meant.`,
    zh: `${name} 在等待期间被改动过，已按现在的内容标注。请确认这是你要的版本。`,
  }),
};

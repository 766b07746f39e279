import { catalogue } from './problem.ts';

/** What can go wrong between the app's screens and its service. */
export const appProblems = catalogue({
  passageTooLong: (limit: number) => ({
    en: `A pasted passage may have up to ${limit} characters. Save a longer one as a file, and add it to the Library.`,
    zh: `粘贴的文字最多 ${limit} 字。更长的文字请存为文件，再加入书库。`,
  }),
  jobMissing: () => ({
    en: 'That job is no longer on the list. Start it again.',
    zh: '该任务已不在列表中。请重新开始。',
  }),
  threadStopped: (cause: string) => ({
    en: `The engine stopped in the middle of its work (${cause}). Close other programs to free memory, and try again.`,
    zh: `引擎在工作中途停止（${cause}）。请关闭其他程序以释放内存，然后重试。`,
  }),
  abandoned: () => ({
    en: 'This was stopped before it was done. Ask for less, or try again.',
    zh: '尚未完成就已停止。请缩小范围，或重试。',
  }),
  tooManyFound: (limit: number) => ({
    en: `The book has this more than ${limit} times. Type more characters, or count it under Words.`,
    zh: `书中有超过 ${limit} 处。请多输入几个字，或到“词语”页面统计。`,
  }),
});

import { catalogue } from './problem.ts';

/** What can be wrong with an experiment's file, its run, or its removal. */
export const experimentProblems = catalogue({
  nameUndefined: (experiment: string, section: string, name: string) => ({
    en: `${experiment} names "${name}", which is not under "${section}". Define it there, or correct the name.`,
    zh: `${experiment} 用到了“${name}”，但“${section}”中没有它。请在那里定义，或改正名称。`,
  }),
  circularDefinition: (experiment: string, names: string[]) => ({
    en: `${experiment} goes in a circle: ${names.join(' → ')}. Take out one of these references.`,
    zh: `${experiment} 中有循环引用：${names.join(' → ')}。请删去其中一处。`,
  }),
  rowLacksSystem: (experiment: string, row: string, gold: string) => ({
    en: `In ${experiment}, the row "${row}" has no system for "${gold}". Give it one.`,
    zh: `${experiment} 中，“${row}”一行没有为“${gold}”指定系统。请补上。`,
  }),
  notWatched: (experiment: string, system: string) => ({
    en: `A figure of ${experiment} asks for a gold, seed or branch that "${system}" doesn't watch. Add it to its "watch".`,
    zh: `${experiment} 的图需要的标准答案、种子或分支不在“${system}”的“watch”中。请补上。`,
  }),
  nothingToReport: (experiment: string) => ({
    en: `${experiment} has no tables and no figures. Add one, or run a file that includes this one.`,
    zh: `${experiment} 中没有表，也没有图。请添加一个，或运行包含此文件的实验。`,
  }),
  experimentsShareName: (name: string) => ({
    en: `Two experiments are named ${name}, so one's results would replace the other's. Rename a file.`,
    zh: `有两个实验都叫 ${name}，结果会互相覆盖。请给其中一个文件改名。`,
  }),
  experimentsUnfinished: (names: string[]) => ({
    en: `A stage failed, so these are unfinished: ${names.join(', ')}. Mend what it reported, and run them again.`,
    zh: `有阶段失败，以下实验尚未完成：${names.join('、')}。请按其提示改正后重新运行。`,
  }),
  experimentUnknown: (name: string) => ({
    en: `Nothing is stored for ${name}. "jianjin experiment list" shows what is.`,
    zh: `没有存储 ${name} 的任何结果。可用“jianjin experiment list”查看。`,
  }),
  experimentRunning: (name: string) => ({
    en: `A stage of ${name} is running. Stop it or let it end, and try again.`,
    zh: `${name} 的一个阶段正在运行。请先停止或等它结束，再重试。`,
  }),
});

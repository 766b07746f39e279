import { counted, messages, whole } from '../../../../shared/language.ts';

export const t = messages({
  set: { en: 'Set of labels', zh: '标签集' },
  sets: { en: 'Sets of labels', zh: '标签集' },
  newSet: { en: 'New set of labels', zh: '新建标签集' },
  setsHint: {
    en: 'Sort lines into categories of your own, and count them. A line has one label from each set. Labels are kept with the book, under any model.',
    zh: '用你自己的类别给各行加标签，并加以统计。每行在每个标签集中只有一个标签。标签随书保存，更换模型后仍然有效。',
  },
  nameExample: { en: 'What the categories tell apart', zh: '这些类别区分的是什么' },
  category: (number: number) => ({ en: `Category ${number}`, zh: `类别 ${number}` }),
  editHint: {
    en: 'A renamed category keeps its labels. To remove one with its labels, empty its field.',
    zh: '类别改名后，原有的标签不变。清空名称即移除该类别及其标签。',
  },
  saveAndLose: (count: number) => ({
    en: `Save, and remove ${counted(count, 'label')}`,
    zh: `保存并移除 ${whole(count)} 个标签`,
  }),

  labelCounts: { en: 'Counts of labels', zh: '标签统计' },
  labelledLines: { en: 'All labelled lines', zh: '所有带标签的行' },
  keysHint: {
    en: 'Press 1 to 9 to label the marked line and go on, or 0 to take its label off. ↑ and ↓ move.',
    zh: '按 1 至 9 为当前行加标签并移到下一行，按 0 去掉标签。↑ ↓ 可移动。',
  },
  labelLine: (name: string) => ({ en: `Label the line ${name}`, zh: `将当前行标为“${name}”` }),
  unlabelLine: { en: 'Take the line’s label off', zh: '去掉当前行的标签' },
  labelMany: { en: 'Label many lines', zh: '批量加标签' },
  labelChosen: (ticked: number | undefined, name: string) =>
    ticked
      ? { en: `Label ${counted(ticked, 'ticked line')} ${name}`, zh: `将勾选的 ${whole(ticked)} 行标为“${name}”` }
      : { en: `Label all these hits ${name}`, zh: `将这些结果全部标为“${name}”` },
  labelRest: (name: string) => ({ en: `Label the unlabelled hits ${name}`, zh: `将尚无标签的结果标为“${name}”` }),
  unlabelChosen: (ticked: number | undefined) =>
    ticked
      ? { en: `Take the labels off ${counted(ticked, 'ticked line')}`, zh: `去掉勾选的 ${whole(ticked)} 行的标签` }
      : { en: 'Take the labels off all these hits', zh: '去掉这些结果的全部标签' },
});

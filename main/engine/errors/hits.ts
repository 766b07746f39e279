import { catalogue } from './problem.ts';

/** What can be wrong with labelling or correcting hits. */
export const hitProblems = catalogue({
  labelSetChanged: () => ({
    en: 'That set of labels has been changed or removed. Choose it again under Labels.',
    zh: '这套标签已被修改或移除。请在“标签”中重新选择。',
  }),
  hitsChanged: () => ({
    en: 'The search no longer finds some of these lines, so nothing was changed. Choose the lines again.',
    zh: '其中有些行已不在检索结果中，因此未作任何改动。请重新选择。',
  }),
  tooManyToChange: (limit: number) => ({
    en: `Up to ${limit} hits can be labelled or corrected at once. Narrow the search or the text.`,
    zh: `一次最多可为 ${limit} 条结果加标签或校正。请缩小检索或文本的范围。`,
  }),
});

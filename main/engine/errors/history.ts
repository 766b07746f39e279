import { catalogue } from './problem.ts';

/** Why something can't be undone or redone. */
export const historyProblems = catalogue({
  actNotLast: () => ({
    en: 'Something else has been done since. Undo that first.',
    zh: '此后又有别的操作。请先撤销后来的操作。',
  }),
  actOutdated: () => ({
    en: 'That step no longer fits the workspace, so it was passed over. Make the change yourself.',
    zh: '这一步已与工作区的现状不符，已跳过。请自行修改。',
  }),
});

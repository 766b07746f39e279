import { catalogue } from './problem.ts';

/** Why an adapted model can't be set beside its base. */
export const domainProblems = catalogue({
  baseMissing: (model: string) => ({
    en: `The model that ${model} was adapted from is not here. Import it in the Library to see what changed.`,
    zh: `这里没有 ${model} 的基础模型。请先在书库中导入，才能查看改动。`,
  }),
  changeGone: (text: string) => ({
    en: `The two models no longer differ on ${text} in this way. Open this view again to bring the list up to date.`,
    zh: `两个模型对“${text}”已不再有这项分歧。请重新打开此页，更新列表。`,
  }),
});

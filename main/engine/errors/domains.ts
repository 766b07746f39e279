import { catalogue } from './problem.ts';

/** Why an adapted model can't be set beside its base. */
export const domainProblems = catalogue({
  baseMissing: (model: string) => ({
    en: `The model that ${model} was adapted from is not here, or has been replaced by a newer one. To see what changes, import it in the Library, or adapt again.`,
    zh: `${model} 的基础模型不在这里，或已被新版取代。要查看改动，请在书库中导入它，或重新适应。`,
  }),
  changeGone: (text: string) => ({
    en: `The two models no longer differ on ${text} in this way. Open this view again to bring the list up to date.`,
    zh: `两个模型对“${text}”已不再有这项分歧。请重新打开此页，更新列表。`,
  }),
});

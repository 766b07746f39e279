// Settings that can't be used together.
import { catalogue } from './problem.ts';

export const variantProblems = catalogue({
  adaptersNeedLayers: () => ({
    en: 'An encoder without layers has no place for adapters. Set the architecture’s "adapters" to "none".',
    zh: '没有层的编码器无法安放适配器。请把 architecture 中的 "adapters" 设为 "none"。',
  }),
  nothingToFreeze: () => ({
    en: 'This recipe freezes an encoder that has never been trained. Choose a pre-trained one, or leave "fineTune" out.',
    zh: '这份配方要冻结一个未经训练的编码器。请选择预训练编码器，或删去 "fineTune"。',
    hint: 'Name it with --encoder or --encoder-from.',
  }),
  noCompactEncoder: (name: string) => ({
    en: `“${name}” is built on a published BERT. Choose that BERT as the encoder, or choose a compact model.`,
    zh: `“${name}”基于公开发布的 BERT。请把该 BERT 选作编码器，或选择小型模型。`,
    hint: 'Name it with --encoder.',
  }),
  languageModelsNeedText: () => ({
    en: 'This recipe’s language models learn from raw text of the target domain. Give some on the command line, or use another recipe.',
    zh: '这份配方的语言模型需要目标领域的未标注文本。请在命令行中提供，或改用其他配方。',
    hint: 'Give the text with --raw.',
  }),
  textNeedsLanguageModels: () => ({
    en: 'Only language models read raw text, and this recipe has none. Set the architecture’s "languageModels", or leave the raw text out.',
    zh: '只有语言模型会读取未标注文本，而这份配方没有语言模型。请设置 architecture 中的 "languageModels"，或不提供未标注文本。',
    hint: 'It was given with --raw.',
  }),
  networkNeedsAdapters: (network: string, base: string) => ({
    en: `The “${network}” network adapts a model through its adapters, and “${base}” has none. Choose another model.`,
    zh: `“${network}”网络通过适配器来适应模型，而“${base}”没有适配器。请选择其他模型。`,
    hint: 'Or adapt with --network vanilla.',
  }),
  noSuchBranch: (network: string, branch: string) => ({
    en: `The “${network}” network has no “${branch}” branch. Choose the “mixed” network, or leave the branch out.`,
    zh: `“${network}”网络没有“${branch}”分支。请选择“mixed”网络，或不指定分支。`,
  }),
  onlyPaperDropsConditions: (method: string) => ({
    en: `The “${method}” method has no condition that can be left out. Choose “paper”, or leave “without” out.`,
    zh: `“${method}”方法没有可以去掉的条件。请选择“paper”，或不设置“without”。`,
  }),
  methodNeedsIterations: (method: string) => ({
    en: `The “${method}” method learns only by its iterations. Give it one or more, or choose “standard” to find the text’s words without any.`,
    zh: `“${method}”方法只靠迭代来学习。请至少设一轮；若只想找出文中的词，请选择“standard”。`,
  }),
  stepsOrEpochs: () => ({
    en: 'An iteration’s training is measured in "steps" or in "epochs". Leave one of them out.',
    zh: '每轮训练的长度只能用 "steps" 或 "epochs" 之一来设定。请删去其中一项。',
  }),
  cannotTakeSelections: (name: string) => ({
    en: `The selections of “${name}” can't be used. Name an adaption that finished in this workspace, with the same base model, texts, method and settings of selection.`,
    zh: `无法使用“${name}”选出的句子。请指定一个在本工作区完成的适应，其基础模型、文本、方法和选句设置都须相同。`,
  }),
});

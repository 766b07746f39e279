import { catalogue } from './problem.ts';

export const modelProblems = catalogue({
  runtimeUnavailable: (reason: string) => ({
    en: `ONNX Runtime could not start (${reason}). On Windows, install the Microsoft Visual C++ Redistributable; elsewhere, install Jianjin again.`,
    zh: `ONNX Runtime 无法启动（${reason}）。在 Windows 上请安装 Microsoft Visual C++ 运行库，其他系统请重新安装渐进。`,
  }),
  unknownModel: (name: string, known: string[]) => ({
    en: `There is no model named “${name}”. Choose one of: ${known.join(', ')}.`,
    zh: `没有名为“${name}”的模型。可选：${known.join('、')}。`,
  }),
  unknownDomain: (domain: string, model: string, known: string[]) => ({
    en: `The model “${model}” has no domain type “${domain}”. Choose one of: ${known.join(', ')}.`,
    zh: `模型“${model}”没有领域类型“${domain}”。可选：${known.join('、')}。`,
  }),
  nameTaken: (name: string) => ({
    en: `A model named “${name}” already exists. Choose another name, or remove that model first.`,
    zh: `已有名为“${name}”的模型。请换一个名称，或先删除该模型。`,
  }),
  nameUnfinished: (name: string) => ({
    en: `The name “${name}” belongs to an unfinished model. Resume it, remove it, or choose another name.`,
    zh: `名称“${name}”属于一个尚未完成的模型。请继续或删除它，或换一个名称。`,
    hint: 'Resume with --resume.',
  }),
  badName: (name: string, longest: number) => ({
    en: `${JSON.stringify(name)} can't name a model. Use up to ${longest} characters that a folder's name may have: none of / \\ : * ? " < > |, and no dot or space at either end.`,
    zh: `${JSON.stringify(name)} 不能用作模型名称。名称须能用作文件夹名且不超过 ${longest} 个字符：不含 / \\ : * ? " < > |，首尾不是句点或空格。`,
  }),
  shippedModel: (name: string) => ({
    en: `“${name}” comes with Jianjin, so it can't be renamed or removed.`,
    zh: `“${name}”是渐进自带的模型，不能重命名或删除。`,
  }),
  baseInUse: (name: string, run: string) => ({
    en: `The unfinished adaption “${run}” starts from “${name}”. Finish or remove that one first.`,
    zh: `尚未完成的适应“${run}”以“${name}”为基础。请先完成或删除它。`,
  }),
  damagedPack: (name: string, file: string) => ({
    en: `The model “${name}” is damaged: its ${file} is missing or altered. Remove the model, then import or make it again.`,
    zh: `模型“${name}”已损坏：其中的 ${file} 缺失或被改动。请删除该模型后重新导入或生成。`,
  }),
  newerPack: (name: string, format: number) => ({
    en: `The model “${name}” was made by a newer Jianjin (pack format ${format}). Update Jianjin to use it.`,
    zh: `模型“${name}”由更新版本的渐进生成（模型格式 ${format}）。请升级渐进后再使用。`,
  }),
  notAPack: (file: string) => ({
    en: `“${file}” is not a Jianjin model, or is damaged. Choose a file that Jianjin exported.`,
    zh: `“${file}”不是渐进的模型文件，或已损坏。请选择由渐进导出的文件。`,
  }),
  packTooLarge: (file: string, megabytes: number) => ({
    en: `“${file}” holds more than ${megabytes} MB, the limit for a model. Choose a file that Jianjin exported.`,
    zh: `“${file}”的内容超过模型的上限 ${megabytes} MB。请选择由渐进导出的文件。`,
  }),
  alreadyAdapted: (name: string, base: string) => ({
    en: `“${name}” is already adapted. Start from its base model, “${base}”, and give all the texts together.`,
    zh: `“${name}”已经适应过。请从它的基础模型“${base}”开始，并一次给出全部文本。`,
  }),
  resumeMismatch: (name: string) => ({
    en: `“${name}” was started with other files or settings. Resume it with the same ones, or remove it and start again.`,
    zh: `“${name}”开始时用的是其他文件或设置。请用相同的文件和设置继续，或删除后重新开始。`,
  }),
  modelBusy: (name: string) => ({
    en: `“${name}” is being trained in another window or command. Wait for that to end, or stop it first.`,
    zh: `“${name}”正在另一个窗口或命令中训练。请等它结束，或先停止它。`,
  }),
  nothingSelected: () => ({
    en: 'The model was not sure enough of any sentence to learn from it. Give it a longer text, or lower the confidence threshold.',
    zh: '没有一个句子的把握高到可供学习。请提供更长的文本，或调低置信度阈值。',
  }),
  notABert: (folder: string) => ({
    en: `“${folder}” is not a BERT of the original form. It needs the config.json, vocab.txt and model.safetensors of a model such as bert-base-chinese.`,
    zh: `“${folder}”不是原始结构的 BERT。其中须有 bert-base-chinese 一类模型的 config.json、vocab.txt 和 model.safetensors。`,
  }),
  recipeMisfitsBert: ({
    layers,
    hidden,
    heads,
    feedForward,
  }: Record<'layers' | 'hidden' | 'heads' | 'feedForward', number>) => ({
    en: `The recipe's architecture doesn't fit this encoder, which has ${layers} layers, hidden ${hidden}, ${heads} heads and feedForward ${feedForward}. Correct it, or leave it out.`,
    zh: `配方中的 architecture 与这个编码器不符：它有 ${layers} 层，hidden 为 ${hidden}，heads 为 ${heads}，feedForward 为 ${feedForward}。请改正或删去该项。`,
  }),
  recipeNeedsEncoder: () => ({
    en: 'This recipe is for a pretrained encoder. Choose one, or use another recipe.',
    zh: '这份配方需要预训练编码器。请选择一个，或改用其他配方。',
    hint: 'Name it with --encoder.',
  }),
  cannotStartFrom: (name: string) => ({
    en: `Training can't start from “${name}”. Choose a base model with the recipe's architecture and the corpora's tags.`,
    zh: `无法从“${name}”开始训练。请选择一个基础模型，其结构须与配方相同，词性标记须与语料相同。`,
  }),
  otherTags: (tags: string[]) => ({
    en: `The model-labelled text has tags that the corpora lack (${tags.join(' ')}). Label it with a model that was trained on the same tags.`,
    zh: `模型标注的文本含有语料中没有的词性标记（${tags.join(' ')}）。请改用以同一套标记训练的模型来标注。`,
  }),
  encoderAltered: (name: string) => ({
    en: `The encoder of “${name}” has been altered. In the Library, remove its encoder and download it again.`,
    zh: `“${name}”的编码器已被改动。请在书库中移除编码器后重新下载。`,
    hint: `Or run: jianjin models download "${name}"`,
  }),
  mixedCorpora: () => ({
    en: 'Some of these corpora have tags and some have none. Train on one kind at a time.',
    zh: '这些语料有的带词性标记，有的不带。请每次只用一种训练。',
  }),
  repeatsNoCorpus: (file: string) => ({
    en: `The recipe repeats “${file}”, which is not among the corpora. Give that file, or correct the recipe.`,
    zh: `配方要求重复读取“${file}”，但语料中没有这个文件。请加入该文件，或改正配方。`,
  }),
  tooManyTags: (count: number, most: number) => ({
    en: `The corpus has ${count} different tags, and the limit is ${most}. Check that each token is written word_TAG or word/TAG.`,
    zh: `语料中有 ${count} 种词性标记，上限为 ${most} 种。请检查每个词是否写成“词_标记”或“词/标记”。`,
  }),
  diverged: () => ({
    en: 'Training broke down: its loss is no longer a number. Start again with a lower learning rate.',
    zh: '训练发散：损失不再是有效数值。请调低学习率后重新开始。',
  }),
});

import { catalogue } from './problem.ts';

/** What can go wrong in finding, downloading or copying an encoder. */
export const encoderProblems = catalogue({
  encoderNotDownloaded: (model: string, id: string) => ({
    en: `The model “${model}” needs the encoder ${id}, which is not in this workspace. Download it in the Library.`,
    zh: `模型“${model}”需要编码器 ${id}，但工作区中还没有。请在书库中下载。`,
    hint: `Or run: jianjin models download "${model}"`,
  }),
  encoderNeedsFolder: (model: string) => ({
    en: `The model “${model}” needs the encoder that it was trained on, which came from a folder. Choose that folder in the Library.`,
    zh: `模型“${model}”需要训练时所用的编码器，它来自一个文件夹。请在书库中选择该文件夹。`,
    hint: `Or run: jianjin models download "${model}" --from FOLDER`,
  }),
  encoderNotNeeded: (model: string) => ({
    en: `The model “${model}” is complete and needs no encoder. Use it as it is.`,
    zh: `模型“${model}”是完整的，不需要编码器，可以直接使用。`,
  }),
  encoderUnknown: (name: string) => ({
    en: `This workspace has no encoder for “${name}”. Check the name against the list of models.`,
    zh: `工作区中没有“${name}”的编码器。请对照模型列表检查名称。`,
  }),
  encoderDamaged: (name: string) => ({
    en: `The workspace's copy of the encoder ${name} is damaged. Remove it, then download it again.`,
    zh: `工作区中的编码器 ${name} 已损坏。请先移除，再重新下载。`,
  }),
  encoderBusy: () => ({
    en: 'Another window or command is fetching this encoder. Wait for that to end, or stop it first.',
    zh: '另一个窗口或命令正在获取这个编码器。请等它结束，或先停止它。',
  }),
  notAnEncoderName: (text: string) => ({
    en: `“${text}” is neither a folder nor a Hugging Face model's name, such as google-bert/bert-base-chinese. Check it.`,
    zh: `“${text}”既不是文件夹，也不是 Hugging Face 的模型名称（如 google-bert/bert-base-chinese）。请检查。`,
  }),
  encoderFileMissing: (folder: string, file: string) => ({
    en: `“${folder}” has no ${file}. Choose a folder that holds a BERT's config.json, vocab.txt and model.safetensors.`,
    zh: `“${folder}”中没有 ${file}。请选择含有 BERT 的 config.json、vocab.txt 和 model.safetensors 的文件夹。`,
  }),
  encoderFileDiffers: (source: string, file: string) => ({
    en: `The ${file} from ${source} is incomplete, or not the one that the model was trained on, so it was not kept. Try again, or use another mirror or folder.`,
    zh: `来自 ${source} 的 ${file} 不完整，或不是模型训练时所用的文件，因此没有保留。请重试，或改用其他镜像或文件夹。`,
  }),
  encoderFileMalformed: (source: string, file: string) => ({
    en: `The ${file} from ${source} is incomplete, or not a BERT's, so it was not kept. Try again, or use another encoder or mirror.`,
    zh: `来自 ${source} 的 ${file} 不完整，或不属于 BERT 模型，因此没有保留。请重试，或改用其他编码器或镜像。`,
  }),
  badMirror: (text: string) => ({
    en: `“${text}” is not a mirror's address. Give one that starts with https:// or http://.`,
    zh: `“${text}”不是镜像地址。请填写以 https:// 或 http:// 开头的地址。`,
  }),
  badProxy: () => ({
    en: "The proxy in this computer's settings has no address that Jianjin can use. Mend it, or turn it off.",
    zh: '这台电脑设置的代理地址无法使用。请修正或关闭代理。',
  }),
  hubUnreachable: (host: string, cause: string) => ({
    en: `${host} can't be reached (${cause}). Check the network and its proxy, or use a mirror or a folder.`,
    zh: `无法连接 ${host}（${cause}）。请检查网络和代理，或改用镜像或文件夹。`,
    hint: 'Name a mirror with --mirror.',
  }),
  hubRefused: (host: string, file: string, status: number) => ({
    en: `${host} did not send ${file} (HTTP ${status}). Check the name, try later, or use a mirror or a folder.`,
    zh: `${host} 没有提供 ${file}（HTTP ${status}）。请检查名称、稍后重试，或改用镜像或文件夹。`,
    hint: 'Name a mirror with --mirror.',
  }),
  downloadBroke: (host: string, cause: string) => ({
    en: `The download from ${host} broke off (${cause}). Try again, or use a mirror.`,
    zh: `从 ${host} 下载时中断（${cause}）。请重试，或改用镜像。`,
    hint: 'Name a mirror with --mirror.',
  }),
});

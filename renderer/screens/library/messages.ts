import { counted, messages, whole } from '../../shared/language.ts';

export const t = messages({
  lead: { en: 'Your books, and the models that read them.', zh: '你的书，以及用来标注它们的模型。' },
  books: { en: 'Books', zh: '书' },
  addBooks: { en: 'Add books', zh: '添加书' },
  emptyTitle: { en: 'Drop a book here', zh: '把书拖到这里' },
  emptyHint: {
    en: 'TXT, Markdown, Word, EPUB or HTML. Jianjin learns its names and style from the raw text, on this computer.',
    zh: '支持 TXT、Markdown、Word、EPUB 和 HTML。渐进只凭原文学习书中的名字和文风，全程在本机完成。',
  },
  trySample: { en: 'Try the sample story', zh: '试用示例故事' },

  addTitle: (count: number) => ({ en: count === 1 ? 'Add a book' : `Add ${count} books`, zh: `添加 ${count} 本书` }),
  addHint: { en: 'If the text looks garbled, choose another encoding.', zh: '如果文字是乱码，请换一种编码。' },
  add: { en: 'Add to the Library', zh: '加入书库' },
  adding: (done: number, total: number) => ({
    en: `${whole(done)} of ${whole(total)} done. If you cancel, the books added so far stay.`,
    zh: `已处理 ${whole(done)} 本，共 ${whole(total)} 本。取消后，已加入的书会保留。`,
  }),
  addingOne: {
    en: 'Adding the book. If you cancel, none of it is kept.',
    zh: '正在加入书库。取消后不会留下任何内容。',
  },
  checkingOne: {
    en: 'The book is in the Library. Looking for an earlier edition, watermarks, notes and repeats…',
    zh: '已加入书库。正在查找旧版本、水印、注释和重复的段落……',
  },
  skip: { en: 'Skip', zh: '跳过' },
  heldBack: {
    en: 'These files need a look; the others are in the Library. If the text looks garbled, choose another encoding.',
    zh: '这些文件需要你看一下，其余的已加入书库。如果文字是乱码，请换一种编码。',
  },
  checkTitle: { en: 'Should these passages count?', zh: '这些段落要计入吗？' },

  select: (name: string) => ({ en: `Select ${name}`, zh: `选择 ${name}` }),
  more: (name: string) => ({ en: `More for ${name}`, zh: `${name} 的更多操作` }),
  selectAll: { en: 'Select all', zh: '全选' },
  adapt: { en: 'Adapt', zh: '适应' },
  adaptTogether: (count: number) => ({ en: `Adapt to ${count} books together`, zh: `合并适应 ${count} 本书` }),
  contents: { en: 'Chapters and passages', zh: '章节与段落' },
  rename: { en: 'Rename', zh: '重命名' },
  renameTitle: (name: string) => ({ en: `Rename ${name}`, zh: `重命名 ${name}` }),
  name: { en: 'Name', zh: '名称' },
  removeTitle: (name: string) => ({ en: `Remove ${name}?`, zh: `移除 ${name}？` }),
  removeBook: {
    en: 'For 7 days you can bring the book back with your corrections. Then it is deleted for good, or sooner if the disk is full. Your own file is not touched.',
    zh: '7 天内可以恢复这本书和你的校正，之后将彻底删除；磁盘已满时会提前删除。你的原文件不受影响。',
  },
  removeModel: {
    en: 'The model and the record of its adaption are deleted for good. Export it first if you may need it again.',
    zh: '该模型及其适应记录将被永久删除。如果以后还可能用到，请先导出。',
  },

  models: { en: 'Models', zh: '模型' },
  terms: { en: 'Terms of use', zh: '使用条款' },
  adaptedAs: (models: string[]) => ({ en: `Adapted as ${models.join(', ')}`, zh: `已适应：${models.join('、')}` }),
  importModel: { en: 'Import a model', zh: '导入模型' },
  shipped: { en: 'Comes with Jianjin', zh: '渐进自带' },
  trained: { en: 'Trained from a tagged corpus', zh: '由标注语料训练' },
  exportTitle: (model: string) => ({ en: `Export ${model}`, zh: `导出 ${model}` }),
  corpusLeftOut: {
    en: 'The file has your corpus’s words and how often they occur, but not its sentences. The model tags just as it does here, and can still be adapted.',
    zh: '导出的文件含有语料中的词及其频次，但不含句子。模型的标注结果与在这里完全相同，也仍然可以适应。',
  },
  withCorpus: { en: 'Include the sentences: I may share this corpus', zh: '包含句子：我有权分享这份语料' },
  adapted: (base: string, books: string[]) => ({
    en: `Adapted from ${base}${books.length > 0 ? ` to ${books.join(', ')}` : ''}`,
    zh: `由 ${base} 适应${books.map((book) => `《${book}》`).join('')}而来`,
  }),
  tags: (count: number) => ({ en: counted(count, 'tag'), zh: `${whole(count)} 种词性` }),

  builtOn: (encoder: string) => ({ en: `built on ${encoder}`, zh: `基于 ${encoder}` }),
  needsEncoder: { en: 'To use this model, fetch its encoder once.', zh: '使用这个模型前，需要先获取一次它的编码器。' },
  downloadSize: (size: string) => ({ en: `Download, ${size}`, zh: `下载（${size}）` }),
  copyFromFolder: { en: 'Copy from a folder', zh: '从文件夹复制' },
  otherSource: { en: 'Use a mirror or a folder', zh: '改用镜像或文件夹' },
  encoderTitle: (model: string) => ({ en: `Fetch the encoder of ${model}`, zh: `获取 ${model} 的编码器` }),
  downloadHint: (id: string, size: string) => ({
    en: `Jianjin downloads ${id} (${size}), checks it and keeps it. None of your text is sent, and afterwards the model works offline.`,
    zh: `渐进将下载 ${id}（${size}），校验后保存在本机。不会发送你的任何文本，之后该模型可以离线使用。`,
  }),
  mirror: { en: 'Mirror (optional)', zh: '镜像地址（可不填）' },
  mirrorHint: {
    en: 'If huggingface.co is out of reach, as in mainland China, give a mirror such as https://hf-mirror.com.',
    zh: '在中国大陆等无法访问 huggingface.co 的地区，请填写镜像地址，如 https://hf-mirror.com。',
  },
  folderHint: (size: string) => ({
    en: `This model was trained on an encoder from a folder (${size}). Ask whoever trained it for that folder.`,
    zh: `这个模型训练时用的编码器来自一个文件夹（${size}）。请向训练者索取该文件夹。`,
  }),
  folder: {
    en: 'Folder with config.json, vocab.txt and model.safetensors',
    zh: '含有 config.json、vocab.txt 和 model.safetensors 的文件夹',
  },
  orFolder: {
    en: 'Or copy it from a folder with config.json, vocab.txt and model.safetensors',
    zh: '或从含有 config.json、vocab.txt 和 model.safetensors 的文件夹复制',
  },
  dropEncoder: { en: "Drop the encoder's folder", zh: '松开即可使用这个编码器文件夹' },
  download: { en: 'Download', zh: '下载' },
  copy: { en: 'Copy', zh: '复制' },
  removeEncoder: { en: 'Remove its encoder', zh: '移除其编码器' },
  unusedEncoder: { en: 'An encoder that no model needs now', zh: '目前没有模型使用的编码器' },
  frees: (size: string) => ({ en: `This frees ${size}.`, zh: `可腾出 ${size} 空间。` }),
  stillNeeded: (models: string[]) => ({
    en: `Until you fetch it again, you can't use ${models.join(', ')}. No model is deleted.`,
    zh: `重新获取之前，${models.join('、')} 将无法使用。模型本身不会被删除。`,
  }),
});

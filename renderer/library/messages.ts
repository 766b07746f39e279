import { messages } from '../language/language.ts';
import { counted, whole } from '../language/numbers.ts';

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
    en: 'The book leaves the Library, with your changes to its chapters. Your own file is not touched.',
    zh: '这本书连同你对章节的修改将从书库中移除。你的原文件不受影响。',
  },
  removeModel: {
    en: 'The model and the record of its adaption are deleted for good. Export it first if you may need it again.',
    zh: '该模型及其适应记录将被永久删除。如果以后还可能用到，请先导出。',
  },

  models: { en: 'Models', zh: '模型' },
  importModel: { en: 'Import a model', zh: '导入模型' },
  shipped: { en: 'Comes with Jianjin', zh: '渐进自带' },
  trained: { en: 'Trained from a tagged corpus', zh: '由标注语料训练' },
  holdsCorpus: {
    en: 'It holds your corpus: whoever gets an export of it can read those sentences.',
    zh: '该模型含有你的语料：拿到导出文件的人可以读到其中的句子。',
  },
  adapted: (base: string, books: string[]) => ({
    en: `Adapted from ${base}${books.length > 0 ? ` to ${books.join(', ')}` : ''}`,
    zh: `由 ${base} 适应${books.map((book) => `《${book}》`).join('')}而来`,
  }),
  tags: (count: number) => ({ en: counted(count, 'tag'), zh: `${whole(count)} 种词性` }),
});

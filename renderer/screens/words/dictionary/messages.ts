import { counted, messages, whole } from '../../../shared/language.ts';

const entries = (count: number): string => `${whole(count)} ${count === 1 ? 'entry' : 'entries'}`;

export const t = messages({
  word: { en: 'Word', zh: '词' },
  tag: { en: 'Tag', zh: '词性' },
  kind: { en: 'Kind', zh: '方式' },
  actions: { en: 'Actions', zh: '操作' },
  search: { en: 'Search', zh: '搜索' },
  noMatch: { en: 'No word matches.', zh: '没有符合条件的词。' },
  edit: { en: 'Edit', zh: '编辑' },
  editWord: (word: string) => ({ en: `Edit ${word}`, zh: `编辑 ${word}` }),
  save: { en: 'Save', zh: '保存' },

  about: {
    en: 'The dictionary holds for every book and model, and takes effect at once. Your corrections come before it.',
    zh: '词典适用于所有的书和模型，修改后立即生效。你的校正优先于词典。',
  },
  emptyTitle: { en: 'Your dictionary is empty', zh: '词典还是空的' },
  emptyHint: {
    en: "Add names and terms that the model should know, or drop a word list, jieba's user dictionary, or a CSV or Excel table.",
    zh: '添加希望模型认识的人名和术语，或拖入词表、jieba 用户词典、CSV 或 Excel 表格。',
  },
  add: { en: 'Add a word', zh: '添加词语' },
  soft: { en: 'Guides', zh: '参考' },
  softHint: {
    en: 'A name is kept whole. A common word is preferred, where the context allows.',
    zh: '名称保持完整；常用词在上下文允许时优先切出。',
  },
  forced: { en: 'Forced', zh: '强制' },
  forcedHint: {
    en: 'These characters are always one word, whatever the context.',
    zh: '这几个字总是一个词，不论上下文。',
  },
  overruled: (places: number, book: string, reading: string) => ({
    en: `Your corrections overrule it in ${counted(places, 'place')}, as with ${reading} in ${book}.`,
    zh: `有 ${whole(places)} 处以你的校正为准，如《${book}》中的“${reading}”。`,
  }),
  foreignTag: (model: string) => ({ en: `not a tag of ${model}`, zh: `${model} 没有此词性` }),
  more: { en: 'Export or clear the dictionary', zh: '导出或清空词典' },
  txt: { en: 'Export as text', zh: '导出为文本' },
  jieba: { en: 'Export for jieba', zh: '导出为 jieba 词典' },
  list: { en: 'Export the words alone', zh: '只导出词表' },
  csv: { en: 'Export as CSV', zh: '导出为 CSV' },
  xlsx: { en: 'Export for Excel', zh: '导出为 Excel' },
  fileName: { en: 'dictionary', zh: '词典' },
  clear: { en: 'Remove all', zh: '全部移除' },
  clearWarning: (count: number) => ({
    en: `This removes ${entries(count)}, the learned words that you accepted among them. To keep a copy, export first.`,
    zh: `将移除 ${whole(count)} 个词条，包括你采纳的学到的词。如需留底，请先导出。`,
  }),

  import: { en: 'Import', zh: '导入' },
  dropHere: { en: 'Drop a dictionary to import it', zh: '松开即可导入词典' },
  importTitle: (name: string) => ({ en: `Import ${name}`, zh: `导入 ${name}` }),
  importCount: (count: number) => ({ en: `Import ${entries(count)}`, zh: `导入 ${whole(count)} 个词条` }),
  firstEntries: {
    en: 'If these first entries are garbled, choose another encoding.',
    zh: '如果开头这些词条是乱码，请另选编码。',
  },
  sheet: (name: string) => ({ en: `Sheet ${name}`, zh: `工作表 ${name}` }),
  line: { en: 'Line', zh: '行' },
  firstLine: { en: 'Words start at line', zh: '词语起始行' },
  column: (number: number) => ({ en: `What column ${number} holds`, zh: `第 ${number} 列的内容` }),
  columnTag: (number: number) => ({
    en: `Tag for the words of column ${number} that have none`,
    zh: `第 ${number} 列中未写词性的词所用的词性`,
  }),
  ignored: { en: 'Ignore', zh: '忽略' },
  unclear: { en: 'Choose…', zh: '请选择…' },
  keeps: {
    en: 'A word that the dictionary has already stays forced, and keeps its tag unless it is given another.',
    zh: '词典中已有的词，原来强制的仍然强制；未另给词性的，保留原词性。',
  },
  retagged: (count: number) => ({
    en: `${counted(count, 'word')} will get another tag.`,
    zh: `有 ${whole(count)} 个词的词性将改变。`,
  }),
  badLines: (count: number) => ({
    en: `${counted(count, 'line')} will be left out`,
    zh: `有 ${whole(count)} 行不会导入`,
  }),
  badLine: (sheet: string, line: number, fault: string) => ({
    en: `${sheet ? `${sheet}, line` : 'Line'} ${line}: ${fault}.`,
    zh: `${sheet && `${sheet} `}第 ${line} 行：${fault}。`,
  }),

  learnedAbout: {
    en: 'An accepted word joins your dictionary. A rejected one is taken out of what every model has learned, and is never learned again; to change how it is cut for certain, correct it in the Reader.',
    zh: '采纳的词会加入词典。否决的词会从所有模型学到的词中去掉，以后也不再学习；要确保改变它的切分，请在阅读页面校正。',
  },
  unlearnedTitle: { en: 'This model has learned no words', zh: '这个模型没有学到的词' },
  unlearnedHint: {
    en: 'Choose an adapted model, or adapt one to a book.',
    zh: '请选择适应过的模型，或先让模型适应一本书。',
  },
  show: { en: 'Show', zh: '显示' },
  all: { en: 'All', zh: '全部' },
  open: { en: 'Undecided', zh: '未定' },
  accepted: { en: 'Accepted', zh: '已采纳' },
  rejected: { en: 'Rejected', zh: '已否决' },
  count: { en: 'Count', zh: '次数' },
  iteration: { en: 'Iteration', zh: '轮次' },
  examples: { en: 'Examples', zh: '例句' },
  noExamples: { en: 'The chosen book lacks this word.', zh: '所选的书中没有这个词。' },
  accept: { en: 'Accept', zh: '采纳' },
  reject: { en: 'Reject', zh: '否决' },
  takeBack: { en: 'Take back', zh: '撤回' },
  respelt: (word: string) => ({ en: `Saving another word rejects ${word}.`, zh: `改成别的词，即否决“${word}”。` }),
});

import { messages, whole } from '../../shared/language.ts';

export const t = messages({
  emptyTitle: { en: 'Nothing to read yet', zh: '还没有可读的书' },
  emptyHint: {
    en: 'Add a book to the Library, or paste a passage to see it tagged.',
    zh: '请先把书加入书库，或粘贴一段文字看看标注效果。',
  },
  chapters: { en: 'Chapters', zh: '目录' },
  edit: { en: 'Edit', zh: '编辑' },
  opening: { en: 'Opening', zh: '卷首' },
  wholeBook: { en: 'The whole book', zh: '全书' },
  text: {
    en: 'Tagged text. The left and right arrow keys explain each word, and Enter corrects it.',
    zh: '标注文本。按左右方向键可逐词查看说明，按回车键校正。',
  },
  nextChapter: { en: 'Next chapter', zh: '下一章' },

  find: { en: 'Find in this book', zh: '在本书中查找' },
  findNext: { en: 'Find the next', zh: '查找下一处' },
  findPrevious: { en: 'Find the previous', zh: '查找上一处' },
  found: (number: number, total: number) =>
    total === 0
      ? { en: 'Not found', zh: '未找到' }
      : { en: `${whole(number)} of ${whole(total)}`, zh: `第 ${whole(number)} 处，共 ${whole(total)} 处` },

  classes: { en: 'Colour by word class', zh: '按词类着色' },
  noun: { en: 'Nouns', zh: '名词、量词' },
  name: { en: 'Names', zh: '专名' },
  verb: { en: 'Verbs', zh: '动词' },
  modifier: { en: 'Adjectives, adverbs', zh: '形容词、副词' },
  pronoun: { en: 'Pronouns, numerals', zh: '代词、数词' },
  functionWord: { en: 'Function words', zh: '虚词' },
  changes: { en: 'Changed by adaption', zh: '适应后有变化' },
  doubts: { en: 'Doubtful', zh: '存疑' },
  doubtsHint: (share: string) => ({ en: `The model is less than ${share} sure.`, zh: `模型的把握不足 ${share}。` }),
  tags: { en: 'What the tags mean', zh: '词性标记的含义' },

  paragraph: { en: 'This paragraph', zh: '本段操作' },
  startChapter: { en: 'Start a chapter here', zh: '从这里另起一章' },
  leaveOut: { en: 'Leave out of counts', zh: '排除此段' },
  putBack: { en: 'Count it again', zh: '重新计入' },
  leftOut: { en: 'Left out', zh: '已排除' },

  paste: { en: 'Paste a passage', zh: '粘贴文字' },
  passage: { en: 'Passage', zh: '文字' },
  passageHint: { en: 'Paste or type Chinese here. It is not kept.', zh: '在此粘贴或输入中文。内容不会保存。' },
  copyTagged: { en: 'Copy with tags', zh: '连同词性复制' },
});

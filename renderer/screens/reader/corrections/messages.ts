import { counted, messages, whole } from '../../../shared/language.ts';

export const t = messages({
  correct: { en: 'Correct', zh: '校正' },
  editorHint: {
    en: 'Press between two characters to split or join them. By keyboard: ← → to move, Space to switch, Enter to apply.',
    zh: '点击两字之间，即可切开或合并。用键盘：← → 移动，空格切换，回车应用。',
  },

  where: { en: 'Where to apply it', zh: '应用范围' },
  here: { en: 'Only here', zh: '仅此处' },
  everywhere: { en: 'Everywhere in the book', zh: '全书各处' },
  searching: { en: 'Reading every occurrence…', zh: '正在查看各处…' },
  nowCut: { en: 'Now', zh: '现为' },
  crosses: { en: 'cuts into another word', zh: '会切到别的词' },
  corrected: { en: 'you corrected it otherwise', zh: '你另有校正' },
  passedOver: { en: 'not in your earlier correction', zh: '上次校正未选此处' },
  otherCut: { en: 'cut otherwise, perhaps rightly', zh: '切分不同，未必有误' },
  otherTag: { en: 'tagged otherwise, perhaps rightly', zh: '词性不同，未必有误' },
  sites: (count: number) => ({ en: counted(count, 'place'), zh: `${whole(count)} 处` }),
  apply: (count: number) =>
    count === 1
      ? { en: 'Apply', zh: '应用' }
      : { en: `Apply in ${counted(count, 'place')}`, zh: `应用到 ${whole(count)} 处` },
  confirm: (count: number) =>
    count === 1
      ? { en: 'It is right', zh: '确认无误' }
      : { en: `It is right in ${counted(count, 'place')}`, zh: `确认 ${whole(count)} 处无误` },

  invitation: { en: 'Click a word to correct it', zh: '点击词语即可校正' },
  correctionCount: (count: number) => ({ en: counted(count, 'correction'), zh: `${whole(count)} 项校正` }),

  review: { en: 'Review doubtful words', zh: '复核存疑的词' },
  isOne: (word: string, tag: string, count: number) => ({
    en: `Is ${word} one word, with the tag ${tag}? The model reads it so in ${counted(count, 'place')}.`,
    zh: `“${word}”是一个词，词性为 ${tag} 吗？模型在 ${whole(count)} 处这样标注。`,
  }),
  isTwo: ([first, second]: string[], count: number) => ({
    en: `Are ${first} and ${second} two words? The model reads them so in ${counted(count, 'place')}.`,
    zh: `“${first}”和“${second}”是两个词吗？模型在 ${whole(count)} 处这样切分。`,
  }),
  isDisputed: (text: string, count: number) => ({
    en: `How should ${text} be read? The domain types disagree in ${counted(count, 'place')}.`,
    zh: `“${text}”应该怎样标注？各领域类型在 ${whole(count)} 处有分歧。`,
  }),
  skip: { en: 'Skip', zh: '跳过' },
  back: { en: 'Back', zh: '上一条' },
  backHint: { en: 'Take back the last answer', zh: '撤回上一个回答' },
  askAgain: (count: number) => ({
    en: `Bring back ${counted(count, 'skipped question')}`,
    zh: `恢复跳过的 ${whole(count)} 条`,
  }),
  reviewed: { en: 'That was the last of these.', zh: '这一批已到最后一条。' },
  more: { en: 'Find more', zh: '继续查找' },
  noDoubts: { en: 'There is nothing left to ask about in this book.', zh: '这本书没有需要复核的词了。' },
});

import { counted, messages, whole } from '../../../shared/language.ts';

export const t = messages({
  sendTitle: { en: 'Send to a co-author', zh: '发送给合作者' },
  what: { en: 'What to send', zh: '发送内容' },
  half: { en: 'Half of the sample', zh: '样本的一半' },
  halfHint: {
    en: 'Every second sentence, which you then skip. Any that you both check show how far you agree.',
    zh: '每隔一句取一句，你核对时会跳过它们。两人都核对过的句子可用来计算一致率。',
  },
  whole: { en: 'The whole sample', zh: '整个样本' },
  wholeHint: {
    en: 'For both of you to check, or to send back what you have checked.',
    zh: '供两人分别核对，或把你的核对结果发回去。',
  },
  book: { en: 'A book’s corrections, and the dictionary', zh: '一本书的校正和词典' },
  bookHint: {
    en: 'With its checked sentences. Your co-author needs the book in their Library.',
    zh: '包括已核对的句子。合作者的书库中需要有这本书。',
  },
  withChecks: { en: 'Include my checks', zh: '附上我的核对结果' },
  withChecksHint: {
    en: 'Leave them out to have your co-author check without seeing your answers.',
    zh: '不附上时，合作者看不到你的答案，可以独立核对。',
  },
  saveFile: { en: 'Save the file', zh: '保存文件' },
  sampleFile: (name: string) => ({ en: `${name} sample`, zh: `${name} 样本` }),
  checkedFile: (name: string) => ({ en: `${name} sample checked`, zh: `${name} 样本 已核对` }),
  bookFile: (name: string) => ({ en: `${name} corrections`, zh: `${name} 校正` }),

  mergeTitle: (file: string) => ({ en: `Merge ${file}`, zh: `合并 ${file}` }),
  merge: { en: 'Merge', zh: '合并' },
  again: { en: 'You have merged this file before.', zh: '这个文件已经合并过。' },
  nothingNew: { en: 'It holds nothing that you don’t have.', zh: '其中没有新的内容。' },
  drawn: (name: string, count: number) => ({
    en: `A sample of ${name}, with ${counted(count, 'new sentence')}.`,
    zh: `“${name}”的样本，有 ${whole(count)} 个新句子。`,
  }),
  bookless: (count: number) => ({
    en: `No book in your Library has ${whole(count)} of them, so they will be added as a small book of their own.`,
    zh: `其中 ${whole(count)} 句不在你书库的任何书中，将单独存为一本小书。`,
  }),
  checks: { en: 'Checked sentences', zh: '已核对的句子' },
  corrections: { en: 'Corrected words', zh: '校正的词' },
  words: { en: 'Dictionary and rejected words', zh: '词典与否决的词' },
  counts: (part: string, added: number, same: number) => ({
    en: `${part}: ${whole(added)} new, ${whole(same)} the same as yours.`,
    zh: `${part}：新增 ${whole(added)}，与你相同 ${whole(same)}。`,
  }),
  misfits: (count: number) => ({
    en: `Your copy of the book lacks ${counted(count, 'corrected sentence')}. To merge those too, add their edition.`,
    zh: `有 ${whole(count)} 个校正过的句子在你的这本书中找不到。如需一并合并，请添加对方所用的版本。`,
  }),

  conflicts: (count: number) => ({ en: `${counted(count, 'conflict')} to settle`, zh: `${whole(count)} 处分歧待定` }),
  check: () => ({ en: 'A checked sentence', zh: '已核对的句子' }),
  correction: (places: number) => ({
    en: `A correction in ${counted(places, 'place')}:`,
    zh: `校正，共 ${whole(places)} 处：`,
  }),
  word: () => ({ en: 'In the dictionary:', zh: '词典：' }),
  ours: { en: 'Mine', zh: '我的' },
  theirs: { en: 'Theirs', zh: '对方的' },
  rejected: { en: 'Rejected: not a word', zh: '已否决：不是词' },
  allOurs: { en: 'Keep all mine', zh: '全部保留我的' },
  allTheirs: { en: 'Take all theirs', zh: '全部采用对方的' },
  nothingLost: {
    en: 'A checked sentence keeps the other answer beside it, and can be edited afterwards. One undo takes back the whole merge.',
    zh: '已核对的句子会同时保留另一种答案，之后仍可修改。撤销一次即可撤回整个合并。',
  },
});

import { messages } from '../language.ts';

export const t = messages({
  text: { en: 'Text', zh: '文本' },
  eitherScript: { en: 'Either script', zh: '不分繁简' },
  eitherScriptHint: {
    en: 'A traditional word counts under its simplified spelling. Otherwise every word counts as it is written.',
    zh: '繁体写法的词并入对应的简体写法。不勾选时，每个词都按原文写法统计。',
  },
  emptyTitle: { en: 'Nothing to count yet', zh: '还没有可统计的文本' },
  emptyHint: { en: 'Add a book to the Library first.', zh: '请先把一本书加入书库。' },
  keepTo: { en: 'Keep to', zh: '范围' },
  keepToHint: {
    en: 'Dialogue is what stands in quotation marks, except a term that is only cited. Narration is all the rest.',
    zh: '对话指引号中的内容，不包括仅作称引的词语；其余都算叙述。',
  },
  all: { en: 'All of it', zh: '全部' },
  dialogue: { en: 'Dialogue', zh: '对话' },
  narration: { en: 'Narration', zh: '叙述' },
  countedPart: (name: string, part: string) => ({ en: `${name} (${part.toLowerCase()})`, zh: `${name}（${part}）` }),
  choose: { en: 'Choose…', zh: '请选择…' },
  books: { en: 'Books', zh: '书' },

  name: { en: 'Name', zh: '名称' },
  save: { en: 'Save', zh: '保存' },
  edit: { en: 'Edit', zh: '编辑' },
  editNamed: (name: string) => ({ en: `Edit ${name}`, zh: `编辑 ${name}` }),
  subcorpora: { en: 'Subcorpora', zh: '子语料库' },
  subcorporaHint: {
    en: 'A subcorpus is a saved choice of books or chapters, which you can then choose as a text.',
    zh: '子语料库是保存下来的一组书或章节，可以像一本书那样选作统计的文本。',
  },
  newSubcorpus: { en: 'New subcorpus', zh: '新建子语料库' },
  fromChapter: { en: 'From chapter', zh: '起始章' },
  toChapter: { en: 'To chapter', zh: '结束章' },
  wholeBook: { en: 'The whole book', zh: '全书' },
  opening: { en: '(no heading)', zh: '（无标题）' },
  addPart: { en: 'Add another book or run of chapters', zh: '再加一本书或一段章节' },
  removePart: (number: number) => ({ en: `Remove part ${number}`, zh: `移除第 ${number} 部分` }),
  removedBook: { en: 'A removed book', zh: '已移除的书' },
  chaptersOf: (book: string, first: number, last: number) => ({
    en: `${book}, chapters ${first}–${last}`,
    zh: `${book} 第 ${first}–${last} 章`,
  }),
  partOf: (chapters: string) => ({ en: `Part of ${chapters}`, zh: `${chapters}的一部分` }),
  headingsMoved: {
    en: 'Headings have changed, so this part begins or ends within a chapter. It keeps its text unless you choose other chapters.',
    zh: '标题已有改动，这一部分的起点或终点现在位于某章中间。只要不重新选择章节，它的文本就保持不变。',
  },
  groups: { en: 'Groups', zh: '词群' },
  groupsHint: {
    en: 'The words of a group, such as one person’s names, count as one in every list. To search for a group, put its name in {braces}.',
    zh: '同一词群中的词（例如一个人的各种称呼）在各个词表中合为一项。检索词群时，请把名称放在{花括号}里。',
  },
  newGroup: { en: 'New group', zh: '新建词群' },
  groupWords: {
    en: 'Words, one a line or with commas between. * and ? are wildcards',
    zh: '词（每行一个，或用逗号、顿号分隔；可用通配符 * 和 ?）',
  },
});

import { catalogue } from './problem.ts';

/** What can be wrong with a question about a book's people and places. */
export const peopleProblems = catalogue({
  noSuchChapters: (book: string, first: number, last: number) => ({
    en: `${book} has no chapters ${first} to ${last}. Choose the chapters again.`,
    zh: `${book} 没有第 ${first} 至 ${last} 章。请重新选择章节。`,
  }),
  noTagForNames: (model: string) => ({
    en: `The model ${model} has no tag for names, so it finds none. Choose another model.`,
    zh: `模型 ${model} 没有专名词性，因此找不出名称。请选择其他模型。`,
  }),
  tooLongForCast: (millions: number) => ({
    en: `Names are listed for up to ${millions} million characters at once. Give fewer texts.`,
    zh: `一次最多可为 ${millions * 100} 万字列出名称。请减少文本。`,
  }),
});

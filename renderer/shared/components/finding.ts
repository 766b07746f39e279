// Finding a book among many.
import { messages } from '../language.ts';

/** More books than this are not all listed at once. */
export const MANY_BOOKS = 50;

export const t = messages({
  findBook: { en: 'Find a book', zh: '查找书名' },
  noBookFound: {
    en: 'No book has that in its name. Try fewer characters.',
    zh: '没有书名含有这些字。请少输入几个字再试。',
  },
});

export function namedLike<Item extends { name: string }>(items: Item[], search: string): Item[] {
  const wanted = search.trim().toLowerCase();
  return items.filter(({ name }) => name.toLowerCase().includes(wanted));
}

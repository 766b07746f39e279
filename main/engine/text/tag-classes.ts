// Two tag sets are compared through the word classes that they have in common.
import type { TaggedWord } from './tokens.ts';

/** Each class with its tags, of either set. */
export type TagClasses = Record<string, string[]>;

/** All the tags that no class lists make one more class. */
const OTHER = ' ';

/** The sentences with a class in the place of each tag. Untagged words stay so. */
export function classified(sentences: TaggedWord[][], classes: TagClasses): TaggedWord[][] {
  const classOf = new Map(Object.entries(classes).flatMap(([name, tags]) => tags.map((tag) => [tag, name])));
  return sentences.map((words) => words.map(({ word, tag }) => ({ word, tag: tag && (classOf.get(tag) ?? OTHER) })));
}

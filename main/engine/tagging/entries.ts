// A model's habits can outweigh any favour: it may have learned to cut a surname from a title. So a learned name, or a
// dictionary entry that is unlikely to arise by chance, is made a word after the fact, unless that would break a
// better word.
import type { WordSpan } from '../text/labels.ts';
import { overlap } from '../text/spans.ts';
import type { Fixed, ListedWords } from './listed-words.ts';

/**
 * The `distinctive` entries that `words` has in pieces and should not, with those that it has whole. Empty if there
 * are none of the first kind. A word that reaches beyond an entry stands if it holds the entry or `isKnown`.
 */
export function entriesToJoin(
  { distinctive, fixed }: ListedWords,
  words: WordSpan[],
  isKnown: (word: WordSpan) => boolean,
): Fixed[] {
  const wordAt = words.flatMap((word) => Array<WordSpan>(word.end - word.start).fill(word));
  const kept: Fixed[] = [];
  for (const entry of distinctive.toSorted((a, b) => b.end - b.start - (a.end - a.start))) {
    const [first, last] = [wordAt[entry.start], wordAt[entry.end - 1]];
    const beyond = [first, last].filter(({ start, end }) => start < entry.start || end > entry.end);
    if (beyond.some((word) => first === last || isKnown(word))) continue;
    if (![fixed, kept].some((others) => others.some((other) => overlap(other, entry)))) kept.push(entry);
  }
  return kept.some(({ start, end }) => wordAt[start] !== wordAt[end - 1]) ? kept : [];
}

// Whether a break falls inside a word, without a model: a book's sentences must not depend on one.
import { simplified } from './script.ts';

export type WordTest = (before: string, after: string) => boolean;

/** In UTF-16 units: enough of a text to show its own words, and little enough to search for each break. */
const SEARCHED_LENGTH = 100_000;

const dictionary = new Intl.Segmenter('zh', { granularity: 'word' });

/** A word is one in JavaScript's dictionary, or two characters that this text keeps together, as it does a name's. */
export function wordTestOf(passages: { text: string }[]): WordTest {
  let searched = '';
  for (const { text } of passages) {
    if (searched.length >= SEARCHED_LENGTH) break;
    searched += `${text.slice(0, SEARCHED_LENGTH)}\n`;
  }
  const counts = new Map<string, number>();
  function countOf(part: string): number {
    const count = counts.get(part) ?? searched.split(part).length - 1;
    counts.set(part, count);
    return count;
  }

  return (before, after) => {
    const head = before.slice(-6);
    const word = dictionary.segment(simplified(head + after.slice(0, 6))).containing(head.length);
    if (word?.index !== head.length) return true;
    const [left, right] = [head.slice(-1), after[0]];
    const together = countOf(left + right);
    return together >= 3 && together >= Math.min(countOf(left), countOf(right)) / 4;
  };
}

// Where two taggings of one book part ways.
import { stopIfAbandoned } from '../abandonment.ts';
import { stretchOf, type TextStretch } from './stretches.ts';
import { type TaggedText, typeAt, type WordRange } from './tagged-text.ts';

/** The same characters, read in just these two ways. */
export interface Disagreement {
  count: number;
  /** Where it first comes, in each text. */
  first: [WordRange, WordRange];
}

export interface Disagreements {
  /** Of the first text, with its punctuation. */
  words: number;
  sameWords: number;
  sameWordsAndTags: number;
  /** In the order in which they first come. */
  found: Map<string, Disagreement>;
}

/** The stretches are of the first text. Each disagreement lies between two boundaries that both texts have. */
export function findDisagreements(stretches: TextStretch[], other: TaggedText, withTags: boolean): Disagreements {
  const all: Disagreements = { words: 0, sameWords: 0, sameWordsAndTags: 0, found: new Map() };
  function keyOf(text: TaggedText, { from, to }: WordRange): string {
    let key = '';
    for (let at = from; at < to; at++) key += `${withTags ? text.typeIds[at] : typeAt(text, at).word} `;
    return key;
  }
  function note(text: TaggedText, ours: WordRange, theirs: WordRange): void {
    stopIfAbandoned();
    const key = `${keyOf(text, ours)}\n${keyOf(other, theirs)}`;
    const known = all.found.get(key);
    if (known) known.count++;
    else all.found.set(key, { count: 1, first: [ours, theirs] });
  }
  for (const { text, start, from, to } of stretches) {
    all.words += to - from;
    for (let ours = from, theirs = stretchOf(other, { start, end: start }).from; ours < to; ours++, theirs++) {
      const ourFirst = ours;
      const theirFirst = theirs;
      while (text.ends[ours] !== other.ends[theirs]) {
        if (text.ends[ours] < other.ends[theirs]) ours++;
        else theirs++;
        if (ours === to || theirs === other.ends.length) throw new Error('The two texts are not of one book.');
      }
      const isSameWord = ours === ourFirst && theirs === theirFirst;
      if (isSameWord) all.sameWords++;
      if (isSameWord && (!withTags || typeAt(text, ours).tag === typeAt(other, theirs).tag)) all.sameWordsAndTags++;
      else note(text, { from: ourFirst, to: ours + 1 }, { from: theirFirst, to: theirs + 1 });
    }
  }
  return all;
}

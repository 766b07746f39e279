import type { WordMatch, WordList } from './word-list.ts';

/** A public lexicon. The arrays follow the order of its words, and are empty if a model does without them. */
export interface GeneralLexicon {
  list: WordList;
  /** Each word's count, as `FREQUENCY_STEPS` × its natural logarithm. */
  frequencies: Uint8Array;
  /** 0, or 1 + a number below `WORD_CLASSES`. */
  classes: Uint8Array;
}

export const FREQUENCY_STEPS = 10;
/** The sum of the counts, about 60 million, on the same scale. */
const TOTAL = 179;

/** The likeliest cut by the words' frequencies alone. A character that no match covers is taken for a rare word. */
export function likeliestCut(length: number, matches: WordMatch[], { frequencies }: GeneralLexicon): WordMatch[] {
  const scores = new Int32Array(length + 1);
  const next: (WordMatch | undefined)[] = Array(length);
  for (let start = length - 1, m = matches.length - 1; start >= 0; start--) {
    scores[start] = scores[start + 1] - TOTAL;
    for (; m >= 0 && matches[m][0] === start; m--) {
      const { 1: end, 2: word } = matches[m];
      const score = scores[end] + frequencies[word] - TOTAL;
      if (score <= scores[start]) continue;
      scores[start] = score;
      next[start] = matches[m];
    }
  }
  const cut: WordMatch[] = [];
  for (let start = 0; start < length; start = next[start]?.[1] ?? start + 1) {
    const match = next[start];
    if (match) cut.push(match);
  }
  return cut;
}

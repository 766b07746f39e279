// Ranks what to ask the user. An answer is applied wherever the same characters are read alike, so a question is worth
// its count times the share of those that the answer should mend. A logistic regression estimates that share.
import type { TaggedWord } from '../text/tokens.ts';
import type { Vocabulary } from '../text/vocabulary.ts';
import { type PairCues, type Question, questionsIn, type ReviewedSentence, type WordCues } from './questions.ts';

export interface Doubt extends Question {
  /** If it is asked because domain types disagree. */
  readings?: { domain: string; words: TaggedWord[] }[];
}

type Weights<Cues> = Cues & { bias: number };

/** Fitted to dev files by scripts/fit-review.ts. */
export const WEIGHTS: { word: Weights<WordCues>; pair: Weights<PairCues> } = {
  word: { bias: 1.89, count: -0.32, doubt: 0.44, familiar: -0.3, long: 1.07, loose: 0.39, usualTag: -1.07 },
  pair: { bias: 1.05, count: 0.51, doubt: 0.72, familiar: -0.19, long: -0.25, bound: 0.59, joined: 0.99 },
};
/** The share counts for more than the count does. Answers then mend as many errors, and fewer merely confirm. */
const SHARE_POWER = 1.5;

export function mendedShare(cues: WordCues | PairCues, weights: Record<string, number>): number {
  const odds = Object.entries(cues).reduce((sum, [name, value]) => sum + weights[name] * value, weights.bias);
  return 1 / (1 + Math.exp(-odds));
}

/** The most promising first. */
export function rankDoubts(sentences: Iterable<ReviewedSentence>, vocabulary: Vocabulary): Doubt[] {
  return Array.from(questionsIn(sentences, vocabulary), ({ question, cues }) => ({
    question,
    worth: question.count * mendedShare(cues, question.words.length > 1 ? WEIGHTS.pair : WEIGHTS.word) ** SHARE_POWER,
  }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ question }) => question);
}

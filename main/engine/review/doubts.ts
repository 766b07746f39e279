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

/** Fitted to dev files by test/bench/review-fit.mjs. */
export const WEIGHTS: { word: Weights<WordCues>; pair: Weights<PairCues> } = {
  word: { bias: 2.15, count: -0.24, doubt: 0.46, familiar: -0.37, long: 1.04, loose: 0.12, usualTag: -1.17 },
  pair: { bias: 1.03, count: 0.35, doubt: 0.86, familiar: -0.12, long: 0.14, bound: 0.44, joined: 0.53 },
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

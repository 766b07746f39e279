// Ranks what to ask the user. An answer is applied wherever the same characters are read alike, so a question is worth
// its count times the share of those that the answer should mend. A logistic regression estimates that share.
import type { TaggedWord } from '../text/tokens.ts';
import type { Vocabulary } from '../text/vocabulary.ts';
import { type PairCues, type Question, Questions, type ReviewedText, type WordCues } from './questions.ts';

export interface Doubt extends Omit<Question, 'example'> {
  /** The occurrence to ask about, with UTF-16 offsets in its sentence. */
  example: { sentence: number; start: number; end: number };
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

/** The most promising first. None is worth more than its count, so the rare ones are weighed only if they are reached. */
export function* rankQuestions(reviewed: ReviewedText, vocabulary: Vocabulary): Generator<Question> {
  const questions = new Questions(reviewed, vocabulary);
  const byPower = Array.from({ length: 32 }, (): number[] => []);
  questions.counts.forEach((count, number) => byPower[31 - Math.clz32(count)].push(number));
  let weighed: { number: number; worth: number }[] = [];
  for (let power = byPower.length - 1; power >= 0; power--) {
    weighed = weighed.concat(byPower[power].map((number) => ({ number, worth: worthOf(questions, number) })));
    weighed.sort((a, b) => b.worth - a.worth || a.number - b.number);
    const beyondRest = weighed.filter(({ worth }) => power === 0 || worth >= 2 ** power).length;
    for (const { number } of weighed.splice(0, beyondRest)) yield questions.question(number);
  }
}

function worthOf(questions: Questions, number: number): number {
  const cues = questions.cues(number);
  return questions.counts[number] * mendedShare(cues, 'bound' in cues ? WEIGHTS.pair : WEIGHTS.word) ** SHARE_POWER;
}

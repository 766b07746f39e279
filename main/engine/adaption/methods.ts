// Where `standard` departs from Algorithm 1 as published.
import type { Labelled } from './labelled.ts';
import type { Method } from './settings.ts';

export interface Policy {
  confidence(logProbability: number, length: number): number;
  /** Which of the sentences that meet all three conditions to take now. */
  pace(eligible: Labelled[], iterationsLeft: number): Labelled[];
  /** Whether L_tgt is input to the network. */
  readsLearnedWords: boolean;
}

/** A longer sentence is judged by the probability of a stretch this long, on average. */
const REFERENCE_LENGTH = 8;

const distance = ({ words }: Labelled): number => words.filter(({ oov }) => oov).length;

export const POLICIES: Record<Method, Policy> = {
  paper: {
    confidence: (logProbability) => Math.exp(logProbability),
    pace: (eligible) => eligible,
    readsLearnedWords: false,
  },
  standard: {
    confidence: (logProbability, length) => Math.exp(logProbability * Math.min(1, REFERENCE_LENGTH / length)),
    // An even share for each iteration left, the nearest to the source first.
    pace: (eligible, iterationsLeft) =>
      eligible
        .toSorted((a, b) => distance(a) - distance(b) || b.confidence - a.confidence)
        .slice(0, Math.ceil(eligible.length / iterationsLeft)),
    readsLearnedWords: true,
  },
};

// The four questions that are asked of a string. Each has a linear prior, which a pack's trees correct.
import type { Tree } from '../packs/discovery-weights.ts';
import type { Candidate, Dossier } from './evidence.ts';
import { askForest, type Evidence, type Growth } from './forest.ts';
import { PERSON, SORTS } from './sorts.ts';

export interface Question<Subject> extends Growth {
  evidenceOf(subject: Subject): Evidence;
  /** The score of each answer but the first. */
  priorOf(subject: Subject): number[];
}

/** The probability of each answer. */
export function ask<Subject>(question: Question<Subject>, forest: Tree[], subject: Subject): number[] {
  return askForest(forest, question.evidenceOf(subject), question.priorOf(subject));
}

/** Is it worth a closer look? */
export const HOPEFUL: Question<Candidate> = {
  trees: 40,
  depth: 5,
  evidenceOf: ({ evidence }) => evidence,
  priorOf: ({ evidence: e }) => [
    1.8 +
      (0.9 * Math.min(e.count, 3) + 0.1 * e.cohesion - 1.2 * Math.max(e.leftBound, e.rightBound)) +
      (0.5 * e.whole + 0.1 * e.wholeAtBest) -
      (0.24 * e.commonest + 0.14 * e.first + 0.15 * e.knownPart + e.lastVerb + e.lastGrammatical),
  ],
};

/** Is it a word, with these very ends? */
export const WORD: Question<Dossier> = {
  trees: 60,
  depth: 4,
  evidenceOf: ({ evidence }) => evidence,
  priorOf: ({ evidence: e }) => [0.9 * e.hope - 3 * e.headHope * e.headName * e.headFree],
};

/** Of which sort? A model takes a new name for a common word far more often than the other way round. */
export const SORT: Question<Dossier> = {
  trees: 50,
  depth: 4,
  evidenceOf: ({ evidence }) => evidence,
  priorOf({ evidence: e }) {
    const [other, ...scores] = SORTS.map(
      (sort, number) =>
        0.7 * Math.log(0.03 + e[`read ${sort}`]) +
        0.4 * Math.log(e[`form ${sort}`]) +
        0.5 * e[`logContext ${sort}`] +
        0.6 * Number(number >= PERSON),
    );
    return scores.map((score) => score - other);
  },
};

/** Would it pass for a person's name, by its use alone? */
export const USAGE: Question<Dossier> = {
  trees: 40,
  depth: 3,
  evidenceOf: ({ usage }) => usage,
  priorOf: () => [-2],
};

// What speaks for and against a repeated string being a word, and how much each piece of it weighs.
import { mean } from '../scoring/statistics.ts';
import { wordProbability } from '../tagging/decoder.ts';
import { isUnfamiliar, type Vocabulary } from '../text/vocabulary.ts';
import { commonestNeighbour, type RepeatedString, repeatsIn } from './repeats.ts';
import type { Survey } from './survey.ts';

/** Counts are logarithms, and the probabilities of being a word are log-odds. */
export interface Evidence {
  // From the book's statistics:
  count: number;
  /** How often one and the same character stands beside it, which would make it part of something longer. */
  bound: number;
  /** Its count against that of its rarer part, at its weakest joint. */
  cohesion: number;
  // From the source's vocabulary:
  /** The count, as a word by itself, of the commonest of its characters. Grammatical words make phrases. */
  commonest: number;
  /** The same for its first character. */
  first: number;
  /** The count of the commonest longer word that it starts or ends with. */
  knownPart: number;
  // From the model:
  /** For a string of three or more: how often, throughout the book, the looser of its end characters is a word alone. */
  loose: number;
  /** That it is one word, where it stands, on average. */
  whole: number;
  /** The same, where that is likeliest. */
  wholeAtBest: number;
  /** The same, on average, once the model is told that it might be. */
  wholeOnTrial: number;
  /** The share of those trials in which it is a common noun. */
  noun: number;
}

export interface Candidate extends RepeatedString {
  evidence: Evidence;
}

/** A logistic regression. Each pack has its own, from `fitting.ts`. */
export type DiscoveryWeights = Record<keyof Evidence | 'bias', number>;

/** Where a fit starts, and the weights of a pack that has none. */
export const PRIOR: DiscoveryWeights = {
  bias: 0.4,
  count: 0.91,
  bound: -0.41,
  cohesion: 0.02,
  commonest: -0.24,
  first: -0.14,
  knownPart: -0.15,
  loose: -1.1,
  whole: 0.44,
  wholeAtBest: 0.09,
  wholeOnTrial: 0.14,
  noun: 0.57,
};
/** How probable a word must be. Above a half, since a wrong one spoils text that the model already cut well. */
const THRESHOLD = 0.6;

/** How often a completion must occur, and at what share of its rest's occurrences. */
const COMPLETION = { count: 15, share: 0.75 };

/** In a long book, phrases occur hundreds of times too. So a higher count says more only with this much cohesion. */
const COMMON = { count: 20, cohesion: 0.5 };
/** A string whose ends the model would hardly ever cut at is not looked into. */
const LEAST_EDGES = 0.05;
/** Keeps log-odds within about ±6. */
const DOUBT = 0.002;

export const logOdds = (probability: number): number => Math.log((probability + DOUBT) / (1 - probability + DOUBT));

export function oddsOfWord(evidence: Evidence, { bias, ...weights }: DiscoveryWeights): number {
  return Object.entries(weights).reduce((sum, [name, weight]) => sum + weight * evidence[name as keyof Evidence], bias);
}

export const speaksForWord = (evidence: Evidence, weights: DiscoveryWeights): boolean =>
  oddsOfWord(evidence, weights) > logOdds(THRESHOLD);

/**
 * A name may open with a grammatical word, such as 有 or 上, which counts heavily against it. It gives itself away when
 * the rest looks like a word and hardly ever comes without that character. Returns the candidates of which that is true.
 */
export function completionsAmong(candidates: Candidate[], weights: DiscoveryWeights): Set<string> {
  const common = new Map(
    candidates.filter(({ offsets }) => offsets.length >= COMPLETION.count).map((each) => [each.symbols, each]),
  );
  const completions = [...common.values()].filter(({ symbols, offsets, evidence: { bound } }) => {
    const rest = common.get(symbols.slice(1));
    if (!rest || bound > 0 || offsets.length < COMPLETION.share * rest.offsets.length) return false;
    return speaksForWord({ ...rest.evidence, bound }, weights);
  });
  return new Set(completions.map(({ symbols }) => symbols));
}

/** The repeats that the source has seldom or never. Until its trial, each is credited with the best that a trial could show. */
export function candidatesIn(survey: Survey, vocabulary: Vocabulary): Candidate[] {
  const counts = new Map<string, number>();
  const alone = survey.aloneness();
  const repeats: RepeatedString[] = [];
  for (const repeat of repeatsIn(survey.text)) {
    const { symbols, offsets } = repeat;
    counts.set(symbols, offsets.length);
    if (symbols.length < 2 || !isUnfamiliar(symbols, vocabulary)) continue;
    if (mean(offsets.map((offset) => survey.edgeProbability(offset, offset + symbols.length))) > LEAST_EDGES)
      repeats.push(repeat);
  }

  const inSource = (word: string): number => Math.log1p(vocabulary.get(word) ?? 0);
  return repeats.map(({ symbols, offsets }) => {
    const { length } = symbols;
    const count = offsets.length;
    const cuts = Array.from({ length: length - 1 }, (_, i) => [symbols.slice(0, i + 1), symbols.slice(i + 1)]);
    const rarerParts = cuts.map((parts) => Math.min(...parts.map((part) => counts.get(part) ?? count)));
    const cohesion = count / Math.max(...rarerParts);
    const neighbours = [-1, length].map((shift) => commonestNeighbour(survey.text, offsets, shift));
    const whole = offsets.map((offset) => logOdds(wordProbability(survey.roles, offset, offset + length)));
    const evidence = {
      count: Math.log(cohesion > COMMON.cohesion ? count : Math.min(count, COMMON.count)),
      bound: logOdds(Math.max(...neighbours, 1) / (count + 1)),
      cohesion: Math.log(cohesion),
      commonest: Math.max(...Array.from(symbols, inSource)),
      first: inSource(symbols[0]),
      knownPart: Math.max(
        0,
        ...cuts
          .flat()
          .filter((part) => part.length > 1)
          .map(inSource),
      ),
      loose: length > 2 ? Math.max(alone.get(symbols[0]) ?? 0, alone.get(symbols[length - 1]) ?? 0) : 0,
      whole: mean(whole),
      wholeAtBest: whole.reduce((a, b) => Math.max(a, b)),
      wholeOnTrial: logOdds(1),
      noun: 1,
    };
    return { symbols, offsets, evidence };
  });
}

// The ways of selecting sentences: Algorithm 1 as published, the paper's two baselines, and our `standard`.
import type { Branch, Network } from '../network/networks.ts';
import { CONDITIONS } from '../packs/manifest.ts';
import type { Labelled, RawSentence } from './labelled.ts';
import { type Condition, type Method, type Settings } from './settings.ts';

export interface Policy {
  conditions: readonly Condition[];
  mostIterations: number;
  /** Unless the settings name another. */
  network: Network;
  /** Whether L_tgt starts with the words discovered in the raw text, and feeds them to the network. */
  discovers: boolean;
  /** About how many characters an iteration labels, at most. */
  mostLabelled: number;
  /** An iteration's training steps, if fewer than usual, when it has only the model's own labels to learn from. */
  stepsWithoutCorrections?: number;
  confidence(logProbability: number, length: number): number;
  /** Which of the sentences that meet all three conditions to take now, if this `share` of them is an even one. */
  pace(eligible: Labelled[], share: number): Labelled[];
}

/** A longer sentence is judged by the probability of a stretch this long, on average. */
const REFERENCE_LENGTH = 8;

const distance = ({ words }: Labelled): number => words.filter(({ oov }) => oov).length;

const PAPER: Policy = {
  conditions: CONDITIONS,
  mostIterations: Infinity,
  network: 'mixed',
  discovers: false,
  mostLabelled: Infinity,
  confidence: (logProbability) => Math.exp(logProbability),
  pace: (eligible) => eligible,
};

export const POLICIES: Record<Method, Policy> = {
  paper: PAPER,
  iterative: { ...PAPER, conditions: [], network: 'vanilla' },
  'self-training': { ...PAPER, conditions: [], network: 'vanilla', mostIterations: 1 },
  standard: {
    ...PAPER,
    discovers: true,
    mostLabelled: 30_000, // More than an iteration trains on.
    stepsWithoutCorrections: 4, // Enough to set the domain types apart. More gained nothing on the dev files.
    confidence: (logProbability, length) => Math.exp(logProbability * Math.min(1, REFERENCE_LENGTH / length)),
    // The nearest to the source come first.
    pace: (eligible, share) =>
      eligible
        .toSorted((a, b) => distance(a) - distance(b) || b.confidence - a.confidence)
        .slice(0, Math.ceil(eligible.length * share)),
  },
};

export const iterationsOf = ({ method, iterations }: Settings): number =>
  Math.min(iterations, POLICIES[method].mostIterations);

export const conditionsOf = ({ method, without }: Settings): Condition[] =>
  POLICIES[method].conditions.filter((condition) => !without.includes(condition));

export const networkOf = ({ method, network }: Settings): Network => network ?? POLICIES[method].network;

/** The branch that labels the raw text. It makes no difference to a vanilla network, which has none. */
export const majorBranch = (settings: Settings): Branch => (networkOf(settings) === 'var' ? 'var' : 'pgn');

export const keptBranch = (settings: Settings): Branch => settings.branch ?? majorBranch(settings);

/** ST_i, in the order of the corpus. Where no C_oov sets the pace, a number of sentences does. */
export function choose(eligible: Labelled[], evenShare: number, settings: Settings): Labelled[] {
  const chosen = conditionsOf(settings).includes('oov')
    ? POLICIES[settings.method].pace(eligible, evenShare)
    : eligible.toSorted((a, b) => b.logProbability - a.logProbability).slice(0, settings.sentences);
  return chosen.toSorted((a, b) => a.sentence.number - b.sentence.number);
}

export const lengthOf = (sentences: { symbols: string }[]): number =>
  sentences.reduce((sum, { symbols }) => sum + symbols.length, 0);

/** Evenly spread sentences with at most about `most` characters, and other ones at each `turn`. */
export function sampleOf(sentences: RawSentence[], most: number, turn: number): RawSentence[] {
  const step = Math.max(1, Math.ceil(lengthOf(sentences) / most));
  return sentences.filter((_, i) => i % step === turn % Math.min(step, sentences.length));
}

// What stages leave behind, and the measures that tables and figures take from it.
import { type Matches, type Scores, scoresOf } from '../scoring/scores.ts';

export interface Scoring {
  sentences: Matches[];
  /** Whether the gold's tags and the model's can be compared. */
  withTags: boolean;
  /** Characters a second, by the clock and by the CPU's time. */
  speed: number;
  cpuSpeed: number;
}

/** A watched adaption's model after one iteration. */
export interface IterationResult {
  iteration: number;
  /** All that were selected so far. */
  sentences: number;
  /** One for each watched branch. */
  scorings: Scoring[];
}

export interface ModelResult {
  /** Those that its training changed. */
  parameters?: number;
  /** The CPU's milliseconds for a step of a base training. */
  stepTime?: number;
  iterations: number;
  sentences: number;
  steps?: IterationResult[];
}

/** A system under one seed. It has no scoring if no gold was asked for, or if it lacks the domain type. */
export interface SystemOutcome {
  model?: ModelResult;
  scoring?: Scoring;
}

export interface Measure {
  label: string;
  decimals: number;
  needsGold: boolean;
  of(outcome: SystemOutcome): number | undefined;
  /** The matches that count as right, if it is an F1. */
  right?: 'cut' | 'tagged';
}

const ofScores = (label: string, pick: (scores: Scores) => number | null | undefined): Measure => ({
  label,
  decimals: 2,
  needsGold: true,
  of: ({ scoring }) => (scoring && pick(scoresOf(scoring.sentences, scoring.withTags))) ?? undefined,
});

const ofScoring = (label: string, name: 'speed' | 'cpuSpeed'): Measure => ({
  label,
  decimals: 0,
  needsGold: true,
  of: ({ scoring }) => scoring?.[name],
});

const ofModel = (label: string, name: Exclude<keyof ModelResult, 'steps'>): Measure => ({
  label,
  decimals: 0,
  needsGold: false,
  of: ({ model }) => model?.[name],
});

export const MEASURES = {
  'cws.precision': ofScores('CWS P', ({ cws }) => cws.precision),
  'cws.recall': ofScores('CWS R', ({ cws }) => cws.recall),
  'cws.f1': { ...ofScores('CWS F1', ({ cws }) => cws.f1), right: 'cut' },
  'pos.precision': ofScores('POS P', ({ pos }) => pos?.precision),
  'pos.recall': ofScores('POS R', ({ pos }) => pos?.recall),
  'pos.f1': { ...ofScores('POS F1', ({ pos }) => pos?.f1), right: 'tagged' },
  oovRecall: ofScores('OOV recall', ({ oovRecall }) => oovRecall),
  speed: ofScoring('Characters a second', 'speed'),
  cpuSpeed: ofScoring('Characters a CPU second', 'cpuSpeed'),
  parameters: ofModel('Trainable parameters', 'parameters'),
  stepTime: ofModel('CPU ms a training step', 'stepTime'),
  iterations: ofModel('Iterations', 'iterations'),
  sentences: ofModel('Selected sentences', 'sentences'),
} satisfies Record<string, Measure>;

export type MeasureName = keyof typeof MEASURES;

// 95% intervals of precision, recall and F1, by the percentile bootstrap. Whole sentences are drawn, since the errors
// in one go together.
import { quantile, sum } from 'd3-array';
import { Random } from '../random.ts';
import { type Figures, figuresOf, type Tally } from './scores.ts';

/** In percent, or in points for a difference. */
export type Interval = [low: number, high: number];

export interface Estimate extends Figures {
  intervals: Record<keyof Figures, Interval>;
}

/** How much higher one F1 is than another, on the same sentences. */
export interface Lead {
  points: number;
  interval: Interval;
}

const RESAMPLES = 1000;
const TAIL = 0.025;
const Z = 1.96;
/** Fewer sentences than this all fall to one of two equal models more than 5% of the time. */
const LEAST_DIFFERING = 6;

/** Each is a share of some words. F1 is one too, the Jaccard index, on another scale. */
const SHARES: Record<keyof Figures, { of: (tally: Tally) => number; scale: (share: number) => number }> = {
  precision: { of: ({ found }) => found, scale: (share) => share },
  recall: { of: ({ wanted }) => wanted, scale: (share) => share },
  f1: { of: ({ wanted, found, right }) => wanted + found - right, scale: (share) => (2 * share) / (1 + share) },
};

const inPercent = (share: number): number => Number((100 * share).toFixed(2));
const valueOf = (figure: keyof Figures, tally: Tally): number =>
  SHARES[figure].scale(tally.right / SHARES[figure].of(tally));

export function totalOf(sentences: Tally[]): Tally {
  const total = (name: keyof Tally): number => sum(sentences, (tally) => tally[name]);
  return { wanted: total('wanted'), found: total('found'), right: total('right') };
}

/** The draws depend on the number of sentences alone, so two models' resamples are of the same sentences. */
function resamplesOf(sentences: Tally[]): Tally[] {
  const random = new Random('bootstrap');
  return Array.from({ length: RESAMPLES }, () => {
    const total = { wanted: 0, found: 0, right: 0 };
    for (let left = sentences.length; left > 0; left--) {
      const { wanted, found, right } = sentences[Math.floor(random.uniform() * sentences.length)];
      total.wanted += wanted;
      total.found += found;
      total.right += right;
    }
    return total;
  });
}

/** Resamples in which a figure is 0 / 0 are passed over. */
function percentiles(values: number[]): number[] {
  return [TAIL, 1 - TAIL].flatMap((p) => quantile(values, p) ?? []);
}

/** Wilson's 95% interval of a share, from 0 to 1. */
export function wilson(right: number, all: number): number[] {
  const reach = Z * Math.sqrt((all && (right * (all - right)) / all) + Z ** 2 / 4);
  return [-reach, reach].map((side) => (right + Z ** 2 / 2 + side) / (all + Z ** 2));
}

/** With few errors or none the resamples hardly differ, so no interval is narrower than Wilson's on the words. */
export function estimate(sentences: Tally[]): Estimate {
  const [total, resamples] = [totalOf(sentences), resamplesOf(sentences)];
  const interval = (figure: keyof Figures): Interval => {
    const { of, scale } = SHARES[figure];
    const bounds = [
      ...percentiles(resamples.map((each) => valueOf(figure, each))),
      ...wilson(total.right, of(total)).map(scale),
    ];
    return [inPercent(Math.min(...bounds)), inPercent(Math.max(...bounds))];
  };
  const intervals = { precision: interval('precision'), recall: interval('recall'), f1: interval('f1') };
  return { ...figuresOf(total), intervals };
}

/** Paired: each resample scores both on the same sentences. If they differ on too few, the interval reaches 0. */
export function leadOf(one: Tally[], other: Tally[]): Lead {
  const gap = (a: Tally, b: Tally): number => valueOf('f1', a) - valueOf('f1', b);
  const others = resamplesOf(other);
  const bounds = percentiles(resamplesOf(one).map((each, at) => gap(each, others[at]))).map(inPercent);
  const differing = one.filter(({ found, right }, at) => found !== other[at].found || right !== other[at].right);
  if (differing.length < LEAST_DIFFERING) bounds.push(0);
  return { points: inPercent(gap(totalOf(one), totalOf(other))), interval: [Math.min(...bounds), Math.max(...bounds)] };
}

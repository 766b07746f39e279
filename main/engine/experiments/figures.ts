import { csvOf } from '../formats/write/sheets.ts';
import { mean } from '../scoring/statistics.ts';
import { complete, spreadOf, SUMMARY, summaryOf } from './cells.ts';
import { type Chart, svgOf } from './chart.ts';
import type { Findings } from './evidence.ts';
import type { Figure } from './file.ts';
import { MEASURES, type SystemOutcome } from './results.ts';

type Series = Figure['series'][number];

/** An outcome's place on the horizontal axis. */
type Placed = { x: number | undefined; outcome: SystemOutcome };

interface Axis extends Pick<Chart, 'xLabel' | 'groups'> {
  /** The points that a series' system number `index` gives under a seed. */
  pointsOf(series: Series, index: number, seed: number): Placed[];
}

/** The outcome on the sentences that have from `least` to `most` OOV words, if there are any. */
function within({ model, scoring }: SystemOutcome, least: number, most: number): SystemOutcome {
  const sentences = scoring?.sentences.filter(({ unknown }) => unknown >= least && unknown <= most) ?? [];
  return { model, scoring: scoring && sentences.length > 0 ? { ...scoring, sentences } : undefined };
}

function axisOf({ x, gold }: Figure, evidence: Findings): Axis {
  if (typeof x === 'string') {
    return {
      xLabel: MEASURES[x].label,
      pointsOf: ({ systems, branch }, index, seed) =>
        evidence.course(systems[index], seed, gold, branch).map((outcome) => ({ x: MEASURES[x].of(outcome), outcome })),
    };
  }
  if ('values' in x) {
    return {
      xLabel: x.label,
      pointsOf: ({ systems }, index, seed) => [
        { x: x.values[index], outcome: evidence.outcome(systems[index], seed, gold) },
      ],
    };
  }
  const ranges = x.oov.map((least, i) => [least, (x.oov[i + 1] ?? Infinity) - 1]);
  return {
    xLabel: 'OOV words in the sentence',
    groups: ranges.map(([least, most]) => (most === Infinity ? `≥ ${least}` : [...new Set([least, most])].join('–'))),
    pointsOf: ({ systems }, index, seed) => {
      const outcome = evidence.outcome(systems[index], seed, gold);
      return ranges.map(([least, most], group) => ({ x: group, outcome: within(outcome, least, most) }));
    },
  };
}

/** The CSV has a line for each point. */
export function figureOf(figure: Figure, evidence: Findings): { svg: string; csv: string } {
  const { xLabel, groups, pointsOf } = axisOf(figure, evidence);
  const measure = MEASURES[figure.measure];
  const series = figure.series.map((each) => {
    const seeds = each.seeds ?? evidence.plan.experiment.seeds;
    const points = each.systems.flatMap((_, index) => {
      const bySeed = seeds.map((seed) => pointsOf(each, index, seed));
      return bySeed[0].flatMap((_, i) => {
        const xs = complete(bySeed.map((placed) => placed[i]?.x));
        const ys = complete(bySeed.map((placed) => placed[i] && measure.of(placed[i].outcome)));
        return xs.length > 0 && ys.length > 0 ? [{ x: mean(xs), y: mean(ys), spread: spreadOf(ys), ys }] : [];
      });
    });
    return { label: each.label, points };
  });
  const lines = series.flatMap(({ label, points }) =>
    points.map(({ x, ys }) => [label, groups?.[x] ?? x, ys.length, ...summaryOf(ys)]),
  );
  const yLabel = `${evidence.plan.gold(figure.gold).label}: ${measure.label}`;
  return {
    svg: svgOf({ title: figure.title, xLabel, yLabel, groups, series }),
    csv: csvOf([['series', xLabel, 'seeds', ...SUMMARY], ...lines]),
  };
}

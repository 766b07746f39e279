// An output layer for the standard's tags, which starts out reading much as the base model's does.
import { floats, type Weights } from '../../runtime/arrays.ts';
import { labelOf, roleOf, ROLES, tagOf } from '../../text/labels.ts';
import type { Correspondence } from './correspondence.ts';

const sumOf = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);

/**
 * Each label's weights are the mean of those of the base labels that answer to it. Its bias is lower where it has to
 * share those with other tags.
 */
export function outputLayer(base: Weights, counts: Correspondence): Weights {
  const [width, baseLabels] = base['emission.weight'].shape;
  const labels = ROLES * counts.length;
  const baseTotals = counts[0].map((_, b) => sumOf(counts.map((row) => row[b])));
  const sources = Array.from({ length: labels }, (_, label) =>
    counts[tagOf(label)].flatMap((count, b, row) =>
      count > 0
        ? { from: labelOf(b, roleOf(label)), share: count / sumOf(row), offset: Math.log(count / baseTotals[b]) }
        : [],
    ),
  );

  const [weight, bias, transitions] = [floats([width, labels]), floats([labels]), floats([labels, labels])];
  sources.forEach((own, label) => {
    for (const { from, share, offset } of own) {
      bias.data[label] += share * (base['emission.bias'].data[from] + offset);
      for (let h = 0; h < width; h++)
        weight.data[h * labels + label] += share * base['emission.weight'].data[h * baseLabels + from];
      sources.forEach((following, next) => {
        for (const to of following)
          transitions.data[label * labels + next] +=
            share * to.share * base.transitions.data[from * baseLabels + to.from];
      });
    }
  });
  return { 'emission.weight': weight, 'emission.bias': bias, transitions };
}

// Who appears with whom.
import { tally } from '../tally.ts';

/** Between two nodes, by their numbers, the lower first. */
export interface Tie {
  source: number;
  target: number;
  /** How many passages have both. */
  weight: number;
}

/** `passages` lists those in which each node appears. The strongest tie comes first. */
export function tiesAmong(passages: number[][]): Tie[] {
  const present = new Map<number, number[]>();
  const weights = new Map<number, number>();
  passages.forEach((own, target) => {
    for (const passage of new Set(own)) {
      const earlier = present.get(passage) ?? [];
      for (const source of earlier) tally(weights, source * passages.length + target);
      present.set(passage, [...earlier, target]);
    }
  });
  return [...weights]
    .sort(([a, weightA], [b, weightB]) => weightB - weightA || a - b)
    .map(([pair, weight]) => ({ source: Math.floor(pair / passages.length), target: pair % passages.length, weight }));
}

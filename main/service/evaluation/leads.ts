import { maxIndex } from 'd3-array';
import type { ModelLead } from '../../contract/results.ts';
import { leadOf } from '../../engine/scoring/intervals.ts';
import type { Evaluated } from './evaluate.ts';

/** The best model's lead over each other one. It is the best with tags if all have that score, and else on words. */
export function leadsOf(models: Pick<Evaluated, 'scores' | 'tallies'>[]): ModelLead[] {
  const task = models.every(({ scores }) => scores.pos) ? 'pos' : 'cws';
  const best = maxIndex(models, ({ scores }) => scores[task]?.f1);
  const { scores, tallies } = models[best];
  return models.flatMap((model, other) => {
    if (other === best) return [];
    const pos = scores.pos && model.scores.pos && leadOf(tallies.pos, model.tallies.pos);
    return { best, other, cws: leadOf(tallies.cws, model.tallies.cws), pos };
  });
}

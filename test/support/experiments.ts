import { experimentSchema } from '../../main/engine/experiments/file.ts';
import { merged, withLikenesses, withoutNulls } from '../../main/engine/experiments/inheritance.ts';
import { ExperimentPlan } from '../../main/engine/experiments/plan.ts';

const EXPERIMENT = {
  title: 'Trial',
  source: { train: ['train.txt'], dev: 'dev.txt' },
  gold: { story: { file: 'gold.txt', label: 'Story' } },
  systems: {
    baseline: { recipe: { steps: 5 } },
    adapted: { base: 'baseline', raw: ['raw.txt'], adaption: { method: 'paper' } },
  },
};

/** A small experiment with `changes`, on data that is not there. `contents` tells a file from its former self. */
export function planOf(changes = {}, contents = {}, folder = 'data') {
  const fields = merged(EXPERIMENT, changes);
  const systems = withLikenesses('trial', fields.systems);
  const input = (name) => ({ path: `${folder}/${name}`, identity: contents[name] ?? name });
  return new ExperimentPlan(
    { name: 'trial', ...experimentSchema.parse(withoutNulls({ ...fields, systems })) },
    { file: input, model: input, encoder: input, conditions: {} },
  );
}

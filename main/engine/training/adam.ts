import { floats, type Weights } from '../runtime/arrays.ts';

const [BETA_1, BETA_2, EPSILON] = [0.9, 0.99, 1e-8];
/** The paper's bound on the gradient's norm. */
const CLIP = 5;

/** All that Adam remembers, in a form that a checkpoint can hold. */
export interface AdamState {
  steps: number;
  /** `mean:NAME` and `square:NAME` for each weight that has had a gradient. */
  moments: Weights;
}

/** Weights in training, and their optimiser. */
export interface Learner {
  weights: Weights;
  adam: AdamState;
}

export const isMoment = (name: string): boolean => /^(mean|square):/.test(name);

export const newAdam = (): AdamState => ({ steps: 0, moments: {} });

function norm(gradients: Weights): number {
  let sum = 0;
  for (const { data } of Object.values(gradients)) for (let i = 0; i < data.length; i++) sum += data[i] * data[i];
  return Math.sqrt(sum);
}

/** Moves, in place, each weight that has a gradient. */
export function adamStep(
  state: AdamState,
  weights: Weights,
  gradients: Weights,
  rateOf: (name: string) => number,
): void {
  const clipping = Math.min(1, CLIP / norm(gradients));
  state.steps++;
  const correction = Math.sqrt(1 - BETA_2 ** state.steps) / (1 - BETA_1 ** state.steps);
  for (const [name, { shape, data: gradient }] of Object.entries(gradients)) {
    const { data: mean } = (state.moments[`mean:${name}`] ??= floats(shape));
    const { data: square } = (state.moments[`square:${name}`] ??= floats(shape));
    const { data: weight } = weights[name];
    const rate = rateOf(name) * correction;
    for (let i = 0; i < weight.length; i++) {
      const g = gradient[i] * clipping;
      const m = (mean[i] = BETA_1 * mean[i] + (1 - BETA_1) * g);
      const v = (square[i] = BETA_2 * square[i] + (1 - BETA_2) * g * g);
      weight[i] -= (rate * m) / (Math.sqrt(v) + EPSILON);
    }
  }
}

// The two ways to take a training step: with the weights in ordinary memory, or kept on a GPU.
import { type Arrays, floats, mapValues, type Weights } from '../runtime/arrays.ts';
import { compile, compileResident, type Resident, type RuntimeOptions } from '../runtime/compile.ts';
import { checked } from '../runtime/fallback.ts';
import { adamStep, type Learner, stateOf } from './adam.ts';
import { LOSS, type Objective, withGradients, withUpdate } from './gradients.ts';

/** What is trained, and towards what. */
export interface Course<Part extends string> {
  objective: Objective<Part>;
  /** Every one of its weights is trained. */
  learner: Learner;
  /** The weights that the objective reads and training leaves alone. */
  frozen: Weights;
  /** What a weight's learning rate is multiplied by. By default, 1. */
  factorOf?: (name: string) => number;
  /** How many of the learner's steps trained other weights, before the moments of these began. By default, none. */
  earlier?: number;
}

export interface Step {
  batch: Arrays;
  rate: number;
  /** Adam's, for this step. */
  correction: number;
}

export interface Stepper {
  /** Returns each loss as `loss:NAME`. */
  take(step: Step): Promise<Weights>;
  /** Makes the learner's arrays current. The next step reads them afresh. */
  writeBack(): Promise<void>;
  release(): Promise<void>;
}

export async function inMemory(
  { objective, learner, frozen, factorOf = () => 1 }: Course<string>,
  example: Arrays,
  options: RuntimeOptions,
): Promise<Stepper> {
  const run = withGradients(objective, Object.keys(learner.weights));
  const program = await compile(run, { ...learner.weights, ...example }, { ...options, constants: frozen });
  return {
    async take({ batch, rate, correction }) {
      const results = await program.run({ ...learner.weights, ...batch });
      const gradients = mapValues(learner.weights, (_, name) => results[name]);
      if (Number.isFinite(results[`${LOSS}total`].data[0]))
        adamStep(stateOf(learner), gradients, (name) => rate * factorOf(name) * correction);
      return results;
    },
    writeBack: async () => undefined,
    release: () => program.release(),
  };
}

export async function onGpu(
  gpu: Resident,
  { objective, learner, frozen, factorOf = () => 1 }: Course<string>,
  example: Arrays,
  options: RuntimeOptions,
): Promise<Stepper> {
  const run = withUpdate(
    objective,
    mapValues(learner.weights, (_, name) => factorOf(name)),
  );
  const examples = { ...stateOf(learner), ...example, rate: floats([]) };
  const program = await compileResident(gpu, run, examples, { ...options, constants: frozen });
  let uploaded = false;
  return {
    async take({ batch, rate, correction }) {
      const state = uploaded ? {} : stateOf(learner);
      uploaded = true;
      return checked(await program.run({ ...state, ...batch, rate: floats([], rate * correction) }));
    },
    async writeBack() {
      if (!uploaded) return;
      const latest = checked(await program.takeState());
      for (const [name, { data }] of Object.entries(stateOf(learner))) data.set(latest[name].data);
      uploaded = false;
    },
    release: () => program.release(),
  };
}

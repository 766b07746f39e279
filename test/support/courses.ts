// The tiny model's two kinds of training, as a Trainer takes them.
import { mixedLosses } from '../../main/engine/network/mixed.ts';
import { splitWeights } from '../../main/engine/network/parameters.ts';
import { vanillaLosses } from '../../main/engine/network/vanilla.ts';
import { newAdam } from '../../main/engine/training/adam.ts';
import { labelledBatch, mixedInputs, randomModel, RECIPE } from './tiny-model.ts';

const sizes = RECIPE.architecture;

export const COURSES = {
  vanilla() {
    const model = randomModel();
    const learner = { weights: model.weights, adam: newAdam() };
    const objective = (inputs) => vanillaLosses(inputs, sizes, inputs);
    return { objective, learner, frozen: {}, factorOf: () => 1, batch: labelledBatch(model) };
  },
  'domain-mixed'() {
    const { weights, batch } = mixedInputs();
    const { encoder: frozen, rest } = splitWeights(weights);
    const objective = (inputs) => mixedLosses(inputs, sizes, inputs);
    const factorOf = (name) => (name === 'domains' ? 8 : 1);
    return { objective, learner: { weights: rest, adam: newAdam() }, frozen, factorOf, batch };
  },
};

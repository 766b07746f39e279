// The vanilla model's weights: their names, shapes and first values, and which of them training changes.
import type { Weights } from '../runtime/arrays.ts';
import { ROLES } from '../text/labels.ts';
import type { Architecture } from './architecture.ts';
import { LEXICON_FEATURES } from './feature-layout.ts';
import { NARROW_FEATURES } from './lexicon.ts';
import { biLstmPlan, densePlan, drawn, evenPlan, filled, only, type WeightPlan } from './weight-plan.ts';

/** The sizes that follow from the data rather than from the recipe. */
export interface Inventory {
  symbols: number;
  tags: number;
}

/** The gate starts nearly shut, so that the language models don't drown a pre-trained encoder. */
const FIRST_UPDATE_BIAS = -2;

export const isEncoderWeight = (name: string): boolean => name.startsWith('encoder.');
export const isLanguageWeight = (name: string): boolean => name.startsWith('language.');

/** The encoder's weights, and all the others. */
export function splitWeights(weights: Weights): { encoder: Weights; rest: Weights } {
  return { encoder: only(weights, isEncoderWeight), rest: only(weights, (name) => !isEncoderWeight(name)) };
}

/** Whether a tagging loss changes a weight. Language models stay as pre-trained, and a softmax's transitions at 0. */
export function trains({ output }: Architecture, encoderToo: boolean): (name: string) => boolean {
  return (name) => {
    if (isEncoderWeight(name)) return encoderToo;
    return name === 'transitions' ? output === 'crf' : !isLanguageWeight(name);
  };
}

/** All that follows the encoder, in the order of `head` in `vanilla.ts`, but for the language models themselves. */
export function headPlan(architecture: Architecture, { tags }: Inventory): WeightPlan {
  const { features, lexicon, lstm, language, languageModels } = architecture;
  const labels = ROLES * tags;
  const plan: WeightPlan = {};
  let width = architecture.hidden;
  const add = (part: WeightPlan, widthAfter: number): void => {
    Object.assign(plan, part);
    width = widthAfter;
  };
  if (features === 'all') add(densePlan('lexicon', drawn([LEXICON_FEATURES, lexicon], 1)), width + lexicon);
  if (lstm > 0) add(biLstmPlan('lstm', width, lstm), 2 * lstm);
  if (features === 'places' || features === 'ngrams')
    add(biLstmPlan('lexicon', NARROW_FEATURES[features], lexicon), width + 2 * lexicon);
  if (languageModels === 'concatenated') width += 2 * language;
  if (languageModels === 'gated') add(gatePlan(width, 2 * language), width);
  return { ...plan, ...evenPlan('emission', width, labels), transitions: { shape: [labels, labels] } };
}

function gatePlan(state: number, input: number): WeightPlan {
  return {
    ...evenPlan('gate.update', state + input, state),
    'gate.update.bias': filled([state], FIRST_UPDATE_BIAS),
    ...evenPlan('gate.reset', state + input, state),
    ...evenPlan('gate.candidate', state + input, state),
  };
}

export function languagePlan({ languageModels, language }: Architecture, { symbols }: Inventory): WeightPlan {
  if (languageModels === 'none') return {};
  return { 'language.symbols': drawn([symbols, language], 1), ...biLstmPlan('language', language, language) };
}

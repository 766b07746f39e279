// The vanilla model's weights: their names, shapes and first values, and which of them training changes.
import type { Random } from '../random.ts';
import { type FloatArray, sizeOf, type Weights } from '../runtime/arrays.ts';
import { LEXICON_FEATURES } from '../tagging/lexicon-features.ts';
import type { Architecture } from './architecture.ts';
import { adapterCount, adapterLayout, readsLexicon } from './encoder.ts';
import { PLACES } from './labels.ts';
import { NARROW_FEATURES } from './lexicon.ts';
import { biLstmPlan, densePlan, drawn, evenPlan, filled, normPlan, only, type Plan } from './plan.ts';

/** The sizes that follow from the data rather than from the recipe. */
export interface Inventory {
  symbols: number;
  tags: number;
}

/** The standard deviation of a new embedding. Adam's steps have a fixed size, so this sets how fast they move. */
export const EMBEDDING_SCALE = 0.25;
/** BERT's standard deviation for new matrices. */
const ENCODER_SCALE = 0.02;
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

export function normal(random: Random, shape: number[], deviation: number): FloatArray {
  return { shape, data: random.normals(sizeOf(shape), deviation) };
}

export function encoderPlan(sizes: Architecture, { symbols }: Inventory): Plan {
  const { hidden, feedForward } = sizes;
  const embeddings = { 'encoder.symbols': drawn([symbols, hidden], EMBEDDING_SCALE) };
  if (sizes.layers === 0) return embeddings;
  const layerPlan = (name: string): Plan[] => {
    const matrix = (part: string, ...shape: number[]): Plan =>
      densePlan(`${name}.${part}`, drawn(shape, ENCODER_SCALE));
    return [
      ...['query', 'key', 'value', 'output'].map((part) => matrix(part, hidden, hidden)),
      normPlan(`${name}.attentionNorm`, hidden),
      matrix('expand', hidden, feedForward),
      matrix('contract', feedForward, hidden),
      normPlan(`${name}.outputNorm`, hidden),
    ];
  };
  return Object.assign(
    { ...embeddings, 'encoder.positions': { shape: [sizes.window, hidden] } },
    readsLexicon(sizes) ? densePlan('encoder.lexicon', { shape: [LEXICON_FEATURES, hidden] }) : {},
    normPlan('encoder.norm', hidden),
    ...Array.from({ length: sizes.layers }, (_, layer) => layerPlan(`encoder.${layer}`)).flat(),
  );
}

/** The vector V. Only W₁ is random, so a new adapter changes nothing. */
export function adapterPlan(sizes: Architecture): Plan {
  if (sizes.adapters === 'none') return {};
  const layout = adapterLayout(sizes);
  const each = layout.reduce((sum, length) => sum + length);
  const start = (data: Float32Array, random: Random): void => {
    for (let at = 0; at < data.length; at += each) data.set(random.normals(layout[0], sizes.hidden ** -0.5), at);
  };
  return { adapters: { shape: [1, adapterCount(sizes) * each], start } };
}

/** All that follows the encoder, in the order of `head` in `vanilla.ts`, but for the language models themselves. */
export function headPlan(sizes: Architecture, { tags }: Inventory): Plan {
  const { features, lexicon, lstm, language, languageModels } = sizes;
  const labels = PLACES * tags;
  const plan: Plan = {};
  let width = sizes.hidden;
  const add = (part: Plan, widthAfter: number): void => {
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

function gatePlan(state: number, input: number): Plan {
  return {
    ...evenPlan('gate.update', state + input, state),
    'gate.update.bias': filled([state], FIRST_UPDATE_BIAS),
    ...evenPlan('gate.reset', state + input, state),
    ...evenPlan('gate.candidate', state + input, state),
  };
}

export function languagePlan({ languageModels, language }: Architecture, { symbols }: Inventory): Plan {
  if (languageModels === 'none') return {};
  return { 'language.symbols': drawn([symbols, language], 1), ...biLstmPlan('language', language, language) };
}

// A published BERT, which reads [CLS] … [SEP], and how its weights become ours.
import { type FloatArray, floats, transposed, type Weights } from '../../runtime/arrays.ts';
import type { Architecture } from '../architecture.ts';
import type { Encoder } from './encoder.ts';
import { SYMBOLS } from './table.ts';
import { FIRST_NORM, type LayerPart, partName, POSITIONS, transform, transformerPlan } from './transformer.ts';

export const bert: Encoder = { normalised: false, plan: transformerPlan, encode: transform };

const PUBLISHED_NAMES: Record<LayerPart, string> = {
  query: 'attention.self.query',
  key: 'attention.self.key',
  value: 'attention.self.value',
  output: 'attention.output.dense',
  expand: 'intermediate.dense',
  contract: 'output.dense',
  attentionNorm: 'attention.output.LayerNorm',
  outputNorm: 'output.LayerNorm',
};

/** The weights of its first layers, from its tensors by their published names and the alphabet's `embeddings`. */
export function bertWeights(
  { layers, window, hidden }: Architecture,
  tensor: (name: string) => FloatArray,
  embeddings: Float32Array[],
): Weights {
  const symbols = floats([embeddings.length, hidden]);
  embeddings.forEach((embedding, index) => symbols.data.set(embedding, index * hidden));
  // Every sentence is of BERT's first type, so that embedding is part of each position's.
  const { data: type } = tensor('embeddings.token_type_embeddings.weight');
  const { data: all } = tensor('embeddings.position_embeddings.weight');
  const positions = all.subarray(0, window * hidden).map((value, i) => value + type[i % hidden]);
  const weights: Weights = { [SYMBOLS]: symbols, [POSITIONS]: { shape: [window, hidden], data: positions } };

  const add = (ours: string, theirs: string): void => {
    const weight = tensor(`${theirs}.weight`);
    if (theirs.endsWith('LayerNorm')) weights[`${ours}.gain`] = weight;
    else weights[`${ours}.weight`] = transposed(weight);
    weights[`${ours}.bias`] = tensor(`${theirs}.bias`);
  };
  add(FIRST_NORM, 'embeddings.LayerNorm');
  for (let layer = 0; layer < layers; layer++) {
    for (const [part, theirs] of Object.entries(PUBLISHED_NAMES))
      add(partName(layer, part as LayerPart), `encoder.layer.${layer}.${theirs}`);
  }
  return weights;
}

// From the vanilla model's weights to those of the network that an adaption trains, and back.
import type { Random } from '../random.ts';
import { type FloatArray, floats, mapValues, type Weights } from '../runtime/arrays.ts';
import { adapterPlan } from './adapters.ts';
import type { Architecture } from './architecture.ts';
import { lastNorm } from './encoders/transformer.ts';
import { type Branch, isVariational, type Network } from './networks.ts';
import { trains } from './parameters.ts';
import { densePlan, drawn, filled, normPlan, only, type WeightPlan, weightsOf } from './weight-plan.ts';

/** The size of the differences between adapters that Θ starts out able to express. */
const GENERATOR_SCALE = 0.02;
const FIRST_LOG_VARIANCE = -4;
/** A layer norm's gain that is smaller than this can't be undone. */
const LEAST_GAIN = 0.01;

/** What tagging through each branch does without. */
const UNUSED: Record<Branch, RegExp> = {
  pgn: /^(adapters|adversary|mean|logVariance|sampleNorm)\b/,
  var: /^(generator|adversary|logVariance)\b/,
};

export interface DomainSizes {
  network: Network;
  /** D: room for S and every ST_i. */
  types: number;
  /** E */
  embedding: number;
}

/** A biaffine that starts as `offset`, whatever its arguments. */
function biaffinePlan(name: string, hidden: number, embedding: number, offset: number): WeightPlan {
  return {
    ...densePlan(`${name}.matrix`, { shape: [embedding, hidden * hidden] }),
    ...densePlan(`${name}.offset`, { shape: [embedding, hidden] }, filled([hidden], offset)),
  };
}

/**
 * What a network adds to the vanilla model. The embeddings are all (1, 0, 0 …), so Θ, [E, V], generates its first row.
 * Its other rows are random: were they 0, no gradient could turn one domain type's embedding away from another's.
 */
export function domainPlan(architecture: Architecture, { network, types, embedding }: DomainSizes): WeightPlan {
  if (network === 'vanilla') return {};
  const firstAxis = (data: Float32Array): void => {
    for (let type = 0; type < types; type++) data[type * embedding] = 1;
  };
  const [, length] = adapterPlan(architecture).adapters.shape;
  return {
    ...(network !== 'var' && { generator: drawn([embedding, length], GENERATOR_SCALE) }),
    domains: { shape: [types, embedding], start: firstAxis },
    ...(isVariational(network) && {
      ...densePlan('adversary', drawn([architecture.hidden, types], 0.01)),
      ...biaffinePlan('mean', architecture.hidden, embedding, 0),
      ...biaffinePlan('logVariance', architecture.hidden, embedding, FIRST_LOG_VARIANCE),
      ...normPlan('sampleNorm', architecture.hidden),
    }),
  };
}

/** Whether a network goes on training one of the vanilla model's weights. Domain-PGN has only generated adapters. */
export function inherits(architecture: Architecture, network: Network): (name: string) => boolean {
  return (name) => trains(architecture, false)(name) && !(network === 'pgn' && name === 'adapters');
}

/** The weights that an adaption trains, such that every domain type starts by tagging as `vanilla` does. */
export function mixedWeights(
  vanilla: Weights,
  architecture: Architecture,
  domains: DomainSizes,
  random: Random,
): Weights {
  const copy = ({ shape, data }: FloatArray): FloatArray => ({ shape, data: data.slice() });
  const added = weightsOf(domainPlan(architecture, domains), random);
  added.generator?.data.set(vanilla.adapters.data);
  if (isVariational(domains.network)) passThrough(added, vanilla, lastNorm(architecture));
  return { ...mapValues(only(vanilla, inherits(architecture, domains.network)), copy), ...added };
}

/** Makes μ undo the gain and bias of the encoder's last layer norm, and the sample's layer norm put them back. */
function passThrough(added: Weights, vanilla: Weights, norm: string): void {
  const [gain, bias] = [vanilla[`${norm}.gain`].data, vanilla[`${norm}.bias`].data];
  added['sampleNorm.gain'].data.set(gain);
  added['sampleNorm.bias'].data.set(bias);
  gain.forEach((value, i) => {
    const slope = value / (value ** 2 + LEAST_GAIN ** 2);
    added['mean.matrix.bias'].data[i * gain.length + i] = slope;
    added['mean.offset.bias'].data[i] = -slope * bias[i];
  });
}

/** A view of e^dt for domain type number `index`: 0 is S. It is empty if the network has no embeddings. */
export function domainEmbedding({ domains = floats([0, 0]) }: Weights, index: number): Float32Array {
  const [, size] = domains.shape;
  return domains.data.subarray(index * size, (index + 1) * size);
}

/** What an adapted model keeps: one branch, with its first `types` domain types. A vanilla network is kept whole. */
export function branchWeights(mixed: Weights, branch: Branch, types: number): Weights {
  if (!mixed.domains) return mixed;
  const [, size] = mixed.domains.shape;
  return {
    ...only(mixed, (name) => !UNUSED[branch].test(name)),
    domains: { shape: [types, size], data: mixed.domains.data.slice(0, types * size) },
  };
}

/** From one branch's weights, those by which domain type number `index` tags: equation 2 or 3, worked out once. */
export function foldDomain(weights: Weights, index: number): Weights {
  const embedding = domainEmbedding(weights, index);
  const generated = ({ data: matrix }: FloatArray, start: FloatArray): FloatArray => {
    const { shape, data } = start;
    const sum = data.slice();
    embedding.forEach((value, e) => {
      for (let v = 0; v < sum.length; v++) sum[v] += value * matrix[e * sum.length + v];
    });
    return { shape, data: sum };
  };
  const { generator, domains } = weights;
  if (generator) return { ...weights, adapters: generated(generator, floats([1, generator.shape[1]])) };
  if (!domains) return weights;
  const [matrix, offset] = ['matrix', 'offset'].map((part) =>
    generated(weights[`mean.${part}.weight`], weights[`mean.${part}.bias`]),
  );
  return { ...weights, 'mean.weight': { ...matrix, shape: [...offset.shape, ...offset.shape] }, 'mean.bias': offset };
}

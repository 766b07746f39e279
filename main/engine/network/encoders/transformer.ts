// BERT's layers with two adapters in each, which is the paper's ADBERT (equation 1).
import * as tf from '@tensorflow/tfjs-core';
import { fusible } from '../../runtime/tracer.ts';
import { adapting } from '../adapters.ts';
import type { Architecture } from '../architecture.ts';
import type { Batch } from '../batch.ts';
import { dense, gelu, IMPOSSIBLE, layerNorm, type Parameters } from '../layers.ts';
import { densePlan, drawn, normPlan, type WeightPlan } from '../weight-plan.ts';
import { table } from './table.ts';

export const [POSITIONS, FIRST_NORM] = ['encoder.positions', 'encoder.norm'];
/** BERT's standard deviation for new matrices. */
const SCALE = 0.02;

export type LayerPart = 'query' | 'key' | 'value' | 'output' | 'attentionNorm' | 'expand' | 'contract' | 'outputNorm';

export const partName = (layer: number, part: LayerPart): string => `encoder.${layer}.${part}`;
export const lastNorm = ({ layers }: Architecture): string => partName(layers - 1, 'outputNorm');

/** `input` has the weights of whatever is added to the embeddings. */
export function transformerPlan(architecture: Architecture, symbols: number, input: WeightPlan = {}): WeightPlan {
  const { window, hidden, feedForward } = architecture;
  const layerPlan = (layer: number): WeightPlan[] => {
    const matrix = (part: LayerPart, ...shape: number[]): WeightPlan =>
      densePlan(partName(layer, part), drawn(shape, SCALE));
    return [
      ...(['query', 'key', 'value', 'output'] as const).map((part) => matrix(part, hidden, hidden)),
      normPlan(partName(layer, 'attentionNorm'), hidden),
      matrix('expand', hidden, feedForward),
      matrix('contract', feedForward, hidden),
      normPlan(partName(layer, 'outputNorm'), hidden),
    ];
  };
  return Object.assign(
    { ...table.plan(architecture, symbols), [POSITIONS]: { shape: [window, hidden] }, ...input },
    normPlan(FIRST_NORM, hidden),
    ...Array.from({ length: architecture.layers }, (_, layer) => layerPlan(layer)).flat(),
  );
}

/** All [B, T, H], but `mask`, [B, 1, T, T], which is added to the scores. */
const attend = fusible(
  'attend',
  (query: tf.Tensor, key: tf.Tensor, value: tf.Tensor, heads: number, mask?: tf.Tensor) => {
    const [rows, length, hidden] = query.shape;
    const size = hidden / heads;
    const swap = (y: tf.Tensor, shape: number[]): tf.Tensor => tf.transpose(tf.reshape(y, shape), [0, 2, 1, 3]);
    const [q, k, v] = [query, key, value].map((y) =>
      tf.reshape(swap(y, [rows, length, heads, size]), [-1, length, size]),
    ); // [B × heads, T, size]
    const scores = tf.reshape(tf.matMul(q, k, false, true), [rows, heads, length, length]);
    const shares = tf.softmax(tf.add(tf.div(scores, Math.sqrt(size)), mask ?? 0));
    const mixed = tf.matMul(tf.reshape(shares, [-1, length, length]), v);
    return tf.reshape(swap(mixed, [rows, heads, length, size]), query.shape);
  },
);

/** The `inputs`, each [B, T, H], are added to the embeddings. */
export function transform(
  p: Parameters,
  architecture: Architecture,
  batch: Batch<tf.Tensor>,
  adapters?: tf.Tensor,
  inputs: tf.Tensor[] = [],
): tf.Tensor {
  const [rows, length] = batch.symbols.shape;
  const adapt = adapting(adapters, architecture);
  const mask =
    batch.sameSentence && tf.reshape(tf.mul(tf.sub(1, batch.sameSentence), IMPOSSIBLE), [rows, 1, length, length]);
  const embedded = tf.add(table.encode(p, architecture, batch), tf.gather(p[POSITIONS], batch.positions));

  let x = layerNorm(
    p,
    FIRST_NORM,
    inputs.reduce((sum, input) => tf.add(sum, input), embedded),
  );
  for (let layer = 0; layer < architecture.layers; layer++) {
    const through = (part: LayerPart, y: tf.Tensor): tf.Tensor => dense(p, partName(layer, part), y);
    const mixed = attend(through('query', x), through('key', x), through('value', x), architecture.heads, mask);
    x = layerNorm(p, partName(layer, 'attentionNorm'), tf.add(x, adapt(2 * layer, through('output', mixed))));
    const transformed = through('contract', gelu(through('expand', x)));
    x = layerNorm(p, partName(layer, 'outputNorm'), tf.add(x, adapt(2 * layer + 1, transformed)));
  }
  return x;
}

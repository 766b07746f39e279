// ADBERT (equations 1 and 6): a BERT with two adapters in each layer.
import * as tf from '@tensorflow/tfjs-core';
import { fusible } from '../runtime/tracer.ts';
import type { Architecture } from './architecture.ts';
import type { Batch } from './batch.ts';
import { affine, dense, gelu, IMPOSSIBLE, layerNorm, type Parameters } from './layers.ts';

/** The lengths of W₁, b₁, W₂ and b₂. The vector V holds them for each adapter in turn. */
export function adapterLayout({ hidden, adapter }: Architecture): number[] {
  return [hidden * adapter, adapter, adapter * hidden, hidden];
}

export const adapterCount = ({ adapters, layers }: Architecture): number => (adapters === 'shared' ? 2 : 2 * layers);

/** An encoder that is trained here reads the lexicon features too, so that it can weigh them against the context. */
export const readsLexicon = ({ pretrained, features }: Architecture): boolean => !pretrained && features === 'all';

/** Equation 6. `packed` is [R, V / adapterCount]: one adapter for the whole batch (R = 1), or one for each row (R = B). */
function unpackAdapter(packed: tf.Tensor, sizes: Architecture): (x: tf.Tensor) => tf.Tensor {
  const [copies] = packed.shape;
  const widths = [sizes.adapter, sizes.adapter, sizes.hidden, sizes.hidden];
  const [w1, b1, w2, b2] = tf
    .split(packed, adapterLayout(sizes), 1)
    .map((part, i) => tf.reshape(part, copies === 1 ? [-1, widths[i]] : [copies, -1, widths[i]]));
  const layer: typeof affine = copies === 1 ? affine : (x, w, b) => tf.add(tf.matMul(x, w), b);
  return (x) => tf.add(layer(gelu(layer(x, w1, b1)), w2, b2), x);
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

function attention(p: Parameters, name: string, x: tf.Tensor, heads: number, mask?: tf.Tensor): tf.Tensor {
  const [query, key, value] = ['query', 'key', 'value'].map((part) => dense(p, `${name}.${part}`, x));
  return dense(p, `${name}.output`, attend(query, key, value, heads, mask));
}

function embed(p: Parameters, sizes: Architecture, batch: Batch<tf.Tensor>): tf.Tensor {
  const x = tf.add(tf.gather(p['encoder.symbols'], batch.symbols), tf.gather(p['encoder.positions'], batch.positions));
  return readsLexicon(sizes) ? tf.add(x, dense(p, 'encoder.lexicon', batch.lexiconFeatures)) : x;
}

/** The character representations e₁ … eₙ, [B, T, H], under the adapters V, [1 or B, V], if there are any. */
export function encode(p: Parameters, sizes: Architecture, batch: Batch<tf.Tensor>, packed?: tf.Tensor): tf.Tensor {
  if (sizes.layers === 0) return tf.gather(p['encoder.symbols'], batch.symbols);
  const [rows, length] = batch.symbols.shape;
  const adapters = packed && tf.split(packed, adapterCount(sizes), 1).map((each) => unpackAdapter(each, sizes));
  // Shared adapters are a list of two, which every layer goes round again.
  const adapt = (place: number, y: tf.Tensor): tf.Tensor => (adapters ? adapters[place % adapters.length](y) : y);
  const mask =
    batch.sameSentence && tf.reshape(tf.mul(tf.sub(1, batch.sameSentence), IMPOSSIBLE), [rows, 1, length, length]);

  let x = layerNorm(p, 'encoder.norm', embed(p, sizes, batch));
  for (let layer = 0; layer < sizes.layers; layer++) {
    const name = `encoder.${layer}`;
    const attended = attention(p, name, x, sizes.heads, mask);
    x = layerNorm(p, `${name}.attentionNorm`, tf.add(x, adapt(2 * layer, attended)));
    const transformed = dense(p, `${name}.contract`, gelu(dense(p, `${name}.expand`, x)));
    x = layerNorm(p, `${name}.outputNorm`, tf.add(x, adapt(2 * layer + 1, transformed)));
  }
  return x;
}

// ADBERT (equations 1 and 6): a BERT whose layers all share the same two adapters.
import * as tf from '@tensorflow/tfjs-core';
import type { Architecture } from './architecture.ts';
import type { Batch } from './batch.ts';
import { dense, gelu, IMPOSSIBLE, layerNorm, type Parameters } from './layers.ts';

/** The lengths of W₁, b₁, W₂ and b₂. The vector V holds them for one adapter and then for the other. */
export function adapterLayout({ hidden, adapter }: Architecture): number[] {
  return [hidden * adapter, adapter, adapter * hidden, hidden];
}

/** Equation 6. `packed` is [R, V/2]: one adapter for the whole batch (R = 1), or one for each row (R = B). */
function unpackAdapter(packed: tf.Tensor, sizes: Architecture): (x: tf.Tensor) => tf.Tensor {
  const [copies] = packed.shape;
  const widths = [sizes.adapter, sizes.adapter, sizes.hidden, sizes.hidden];
  const [w1, b1, w2, b2] = tf
    .split(packed, adapterLayout(sizes), 1)
    .map((part, i) => tf.reshape(part, [copies, -1, widths[i]]));
  return (x) => {
    const middle = gelu(tf.add(tf.matMul(tf.reshape(x, [copies, -1, sizes.hidden]), w1), b1));
    return tf.add(tf.reshape(tf.add(tf.matMul(middle, w2), b2), x.shape), x);
  };
}

function attention(p: Parameters, name: string, x: tf.Tensor, mask: tf.Tensor, heads: number): tf.Tensor {
  const [rows, length, hidden] = x.shape;
  const size = hidden / heads;
  const swap = (y: tf.Tensor, shape: number[]): tf.Tensor => tf.transpose(tf.reshape(y, shape), [0, 2, 1, 3]);
  const [query, key, value] = ['query', 'key', 'value'].map((part) =>
    tf.reshape(swap(dense(p, `${name}.${part}`, x), [rows, length, heads, size]), [-1, length, size]),
  ); // [B × heads, T, size]
  const scores = tf.reshape(tf.matMul(query, key, false, true), [rows, heads, length, length]);
  const shares = tf.softmax(tf.add(tf.div(scores, Math.sqrt(size)), mask));
  const mixed = tf.matMul(tf.reshape(shares, [-1, length, length]), value);
  return dense(p, `${name}.output`, tf.reshape(swap(mixed, [rows, heads, length, size]), x.shape));
}

/** The character representations e₁ … eₙ, [B, T, H], under the adapters V, [1 or B, V]. */
export function encode(p: Parameters, sizes: Architecture, batch: Batch<tf.Tensor>, adapters: tf.Tensor): tf.Tensor {
  const [rows, length] = batch.symbols.shape;
  const [afterAttention, afterFeedForward] = tf.split(adapters, 2, 1).map((half) => unpackAdapter(half, sizes));
  const mask = tf.reshape(tf.mul(tf.sub(1, batch.sameSentence), IMPOSSIBLE), [rows, 1, length, length]);
  const embedded = tf.add(
    tf.gather(p['encoder.symbols'], batch.symbols),
    tf.gather(p['encoder.positions'], batch.positions),
  );

  let x = layerNorm(p, 'encoder.norm', embedded);
  for (let layer = 0; layer < sizes.layers; layer++) {
    const name = `encoder.${layer}`;
    const attended = attention(p, name, x, mask, sizes.heads);
    x = layerNorm(p, `${name}.attentionNorm`, tf.add(x, afterAttention(attended)));
    const transformed = dense(p, `${name}.contract`, gelu(dense(p, `${name}.expand`, x)));
    x = layerNorm(p, `${name}.outputNorm`, tf.add(x, afterFeedForward(transformed)));
  }
  return x;
}

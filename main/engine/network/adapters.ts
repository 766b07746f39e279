// ADBERT's adapters (equations 1 and 6). All of them are one vector, V, so that a domain type can generate it.
import * as tf from '@tensorflow/tfjs-core';
import type { Random } from '../random.ts';
import type { Architecture } from './architecture.ts';
import { affine, gelu } from './layers.ts';
import type { WeightPlan } from './weight-plan.ts';

/** Applies the adapter for this one of the encoder's blocks, of which a layer has two. */
export type Adapt = (block: number, x: tf.Tensor) => tf.Tensor;

/** The lengths of W₁, b₁, W₂ and b₂. V holds them for each adapter in turn. */
export function adapterLayout({ hidden, adapter }: Architecture): number[] {
  return [hidden * adapter, adapter, adapter * hidden, hidden];
}

const adapterCount = ({ adapters, layers }: Architecture): number => (adapters === 'shared' ? 2 : 2 * layers);

/** Only W₁ is random, so a new adapter changes nothing. */
export function adapterPlan(architecture: Architecture): WeightPlan {
  if (architecture.adapters === 'none') return {};
  const layout = adapterLayout(architecture);
  const each = layout.reduce((sum, length) => sum + length);
  const start = (data: Float32Array, random: Random): void => {
    for (let at = 0; at < data.length; at += each) data.set(random.normals(layout[0], architecture.hidden ** -0.5), at);
  };
  return { adapters: { shape: [1, adapterCount(architecture) * each], start } };
}

/** Equation 6. `packed` is [R, V / adapterCount]: one adapter for the whole batch (R = 1), or one for each row (R = B). */
function unpackAdapter(packed: tf.Tensor, architecture: Architecture): (x: tf.Tensor) => tf.Tensor {
  const [copies] = packed.shape;
  const widths = [architecture.adapter, architecture.adapter, architecture.hidden, architecture.hidden];
  const [w1, b1, w2, b2] = tf
    .split(packed, adapterLayout(architecture), 1)
    .map((part, i) => tf.reshape(part, copies === 1 ? [-1, widths[i]] : [copies, -1, widths[i]]));
  const layer: typeof affine = copies === 1 ? affine : (x, w, b) => tf.add(tf.matMul(x, w), b);
  return (x) => tf.add(layer(gelu(layer(x, w1, b1)), w2, b2), x);
}

/** `packed` is V, [1 or B, V]. Shared adapters are a list of two, which every layer goes round again. */
export function adapting(packed: tf.Tensor | undefined, architecture: Architecture): Adapt {
  const adapters =
    packed && tf.split(packed, adapterCount(architecture), 1).map((each) => unpackAdapter(each, architecture));
  return (block, x) => (adapters ? adapters[block % adapters.length](x) : x);
}

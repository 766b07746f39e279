import * as tf from '@tensorflow/tfjs-core';

/** The network's weights by name. `parameters.ts` and `mixed-parameters.ts` list them. */
export type Parameters = Record<string, tf.Tensor>;

const LAYER_NORM_EPSILON = 1e-12;
/** Added to a logit, it leaves no probability. */
export const IMPOSSIBLE = -1e4;

/** [..., in] → [..., out] */
export function dense(p: Parameters, name: string, x: tf.Tensor): tf.Tensor {
  const weight = p[`${name}.weight`];
  const y = tf.add(tf.matMul(tf.reshape(x, [-1, weight.shape[0]]), weight), p[`${name}.bias`]);
  return tf.reshape(y, [...x.shape.slice(0, -1), -1]);
}

export function layerNorm(p: Parameters, name: string, x: tf.Tensor): tf.Tensor {
  const centred = tf.sub(x, tf.mean(x, -1, true));
  const scale = tf.div(1, tf.sqrt(tf.add(tf.mean(tf.square(centred), -1, true), LAYER_NORM_EPSILON)));
  return tf.add(tf.mul(tf.mul(centred, scale), p[`${name}.gain`]), p[`${name}.bias`]);
}

export function gelu(x: tf.Tensor): tf.Tensor {
  return tf.mul(tf.mul(x, tf.add(tf.erf(tf.div(x, Math.SQRT2)), 1)), 0.5);
}

/** [B, T, n] or [B, T] → T tensors of [B, n] or [B, 1]. A split has a far cheaper gradient than T slices. */
export function timeSteps(x: tf.Tensor): tf.Tensor[] {
  const [rows, length] = x.shape;
  return tf.split(tf.reshape(x, [rows, -1]), length, 1);
}

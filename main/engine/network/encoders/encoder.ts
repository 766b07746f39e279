import type * as tf from '@tensorflow/tfjs-core';
import type { Weights } from '../../runtime/arrays.ts';
import type { Architecture } from '../architecture.ts';
import type { Batch } from '../batch.ts';
import type { Parameters } from '../layers.ts';
import type { WeightPlan } from '../weight-plan.ts';

/** A compact model whose encoder another model takes. */
export interface Donor {
  architecture: Architecture;
  weights: Weights;
  /** The lexicon features' means over the new model's corpus. */
  usualFeatures: Float64Array;
}

/** Its weights' names start with `encoder.`, and only its own file has the rest. */
export interface Encoder {
  /** Whether its output has no outliers, so that tagging may round it to int8. */
  normalised: boolean;
  /** Its weights, for an alphabet of this size. */
  plan(architecture: Architecture, symbols: number): WeightPlan;
  /** e₁ … eₙ, [B, T, H], under the adapters V, [1 or B, V], if there are any. */
  encode(p: Parameters, architecture: Architecture, batch: Batch<tf.Tensor>, adapters?: tf.Tensor): tf.Tensor;
  /** Improves, in place, on the first values that `plan` gave. */
  start?(weights: Weights, architecture: Architecture): void;
  /** Its weights, if the donor's don't serve as they are. */
  borrow?(donor: Donor, architecture: Architecture): Weights;
}

// A plan lists weights by name, shape and first value. It can be counted without being made.
import type { Random } from '../random.ts';
import { type FloatArray, floats, mapValues, sizeOf, type Weights } from '../runtime/arrays.ts';

export interface PlannedWeight {
  shape: number[];
  /** Writes its first values, where they are not 0. */
  start?: (data: Float32Array, random: Random) => void;
}

export type WeightPlan = Record<string, PlannedWeight>;

export const filled = (shape: number[], value: number): PlannedWeight => ({ shape, start: (data) => data.fill(value) });

export function drawn(shape: number[], deviation: number): PlannedWeight {
  return { shape, start: (data, random) => data.set(random.normals(data.length, deviation)) };
}

export function normal(random: Random, shape: number[], deviation: number): FloatArray {
  return { shape, data: random.normals(sizeOf(shape), deviation) };
}

export function densePlan(
  name: string,
  weight: PlannedWeight,
  bias: PlannedWeight = { shape: [weight.shape[1]] },
): WeightPlan {
  return { [`${name}.weight`]: weight, [`${name}.bias`]: bias };
}

/** A dense layer whose outputs start about as large as its inputs. */
export const evenPlan = (name: string, inputs: number, outputs: number): WeightPlan =>
  densePlan(name, drawn([inputs, outputs], inputs ** -0.5));

export function normPlan(name: string, width: number): WeightPlan {
  return { [`${name}.gain`]: filled([width], 1), [`${name}.bias`]: { shape: [width] } };
}

export function biLstmPlan(name: string, inputs: number, size: number): WeightPlan {
  // The forget gate starts open.
  const bias: PlannedWeight = { shape: [4 * size], start: (data) => data.fill(1, 2 * size, 3 * size) };
  const direction = (way: string): WeightPlan => ({
    ...densePlan(`${name}.${way}`, drawn([inputs, 4 * size], 0.5 / Math.sqrt(inputs)), bias),
    [`${name}.${way}.recurrent`]: drawn([size, 4 * size], 0.5 / Math.sqrt(size)),
  });
  return { ...direction('forward'), ...direction('backward') };
}

export function weightsOf(plan: WeightPlan, random: Random): Weights {
  return mapValues(plan, ({ shape, start }) => {
    const weight = floats(shape);
    start?.(weight.data, random);
    return weight;
  });
}

/** Of weights or of a plan, those whose names are `wanted`. */
export function only<Value>(named: Record<string, Value>, wanted: (name: string) => boolean): Record<string, Value> {
  return Object.fromEntries(Object.entries(named).filter(([name]) => wanted(name)));
}

/** How many numbers a plan, or weights, hold. */
export const countOf = (plan: WeightPlan): number =>
  Object.values(plan).reduce((sum, { shape }) => sum + sizeOf(shape), 0);

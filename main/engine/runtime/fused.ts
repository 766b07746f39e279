// Whole layers as single ONNX operators, for a forward pass over rows that each hold one sentence. None of them
// mentions the number of rows or their length, so one compiled graph serves every batch.
import type { Graph, Value } from './graph.ts';
import { isWorthRounding, roundedProduct } from './products.ts';
import { recur } from './recurrence.ts';

/** Takes the arguments of the layer's definition in `network/`, with a value for each tensor. */
export type FusedKernel = (graph: Graph, ...inputs: never[]) => Value;

export const FUSED = {
  affine(graph, x: Value, weight: Value, bias: Value) {
    const shape = [...x.shape.slice(0, -1), weight.shape[1]];
    const product = isWorthRounding(graph, weight)
      ? roundedProduct(graph, x, weight)
      : graph.apply('MatMul', [x, weight], shape);
    return graph.apply('Add', [product, bias], shape);
  },

  normalise: (graph, x: Value, gain: Value, bias: Value, epsilon: number) =>
    graph.apply('LayerNormalization', [x, gain, bias], x.shape, { epsilon: { float: epsilon } }),

  gelu: (graph, x: Value) => graph.apply('com.microsoft.Gelu', [x], x.shape),

  attend: (graph, query: Value, key: Value, value: Value, heads: number) =>
    graph.apply('com.microsoft.MultiHeadAttention', [query, key, value], query.shape, { num_heads: heads }),

  biLstm: (graph, x: Value, weights: Value[], recurrents: Value[], biases: Value[], normalised: boolean) =>
    recur(graph, x, { weights, recurrents, biases }, normalised),
} satisfies Record<string, FusedKernel>;

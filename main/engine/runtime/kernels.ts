// How each TensorFlow.js kernel that the network or its gradients use is written in ONNX. Nothing is computed here.
import * as tf from '@tensorflow/tfjs-core';
import { sizeOf } from './arrays.ts';
import { type Graph, sameShape, type Value } from './graph.ts';
import { isWorthRounding, roundedProduct } from './products.ts';

/** Inputs arrive under TensorFlow.js's names for them, or numbered when there may be any number. */
export type Kernel = (graph: Graph, inputs: Record<string, Value>, attributes: never) => Value | Value[];

const compact = (x: Value): Value => x.repeats ?? x;
const isOne = (x: Value): boolean => x.data?.length === 1 && x.data[0] === 1;
const axisOf = (axis: number, x: Value): number => (axis < 0 ? axis + x.shape.length : axis);

export function fill(graph: Graph, shape: number[], value: number): Value {
  return graph.broadcast(graph.scalar(value), shape);
}

function unary(operator: string): Kernel {
  return (graph, { x }) => graph.apply(operator, [x], x.shape);
}

function binary(operator: string): Kernel {
  return (graph, { a, b }) => {
    const { assertAndGetBroadcastShape: broadcastShape } = tf.backend_util;
    const [x, y] = [compact(a), compact(b)];
    const result = operator === 'Mul' && isOne(y) ? x : graph.apply(operator, [x, y], broadcastShape(x.shape, y.shape));
    return graph.broadcast(result, broadcastShape(a.shape, b.shape));
  };
}

function reduction(operator: string): Kernel {
  return (graph, { x }, { axis, keepDims }: tf.SumAttrs) => {
    const axes = tf.util.parseAxisParam(axis, x.shape);
    if (axes.length === 0) return x;
    const shape = x.shape.flatMap((length, at) => (axes.includes(at) ? (keepDims ? [1] : []) : [length]));
    return graph.apply(operator, [x, graph.list(axes)], shape, { keepdims: Number(keepDims) });
  };
}

function reshape(graph: Graph, x: Value, shape: number[]): Value {
  if (sameShape(x.shape, shape)) return x;
  const { data } = x;
  if (data) return graph.once(data, shape.join(), () => [graph.constant(data, shape)])[0];
  return graph.apply('Reshape', [x, graph.list(shape)], shape);
}

function transpose(graph: Graph, x: Value, perm: number[]): Value {
  if (perm.every((axis, at) => axis === at)) return x;
  const shape = perm.map((axis) => x.shape[axis]);
  return graph.apply('Transpose', [x], shape, { perm });
}

/** One that is too wide for the device is made in stages. */
function splitAlong(graph: Graph, x: Value, sizes: number[], axis: number): Value[] {
  if (sizes.length <= graph.widestSplit) {
    const shapes = sizes.map((size) => x.shape.with(axis, size));
    return graph.applyMany('Split', [x, graph.list(sizes)], shapes, { axis });
  }
  const each = Math.ceil(sizes.length / graph.widestSplit);
  const groups = Array.from({ length: Math.ceil(sizes.length / each) }, (_, i) =>
    sizes.slice(i * each, (i + 1) * each),
  );
  const totals = groups.map((group) => group.reduce((sum, size) => sum + size));
  return splitAlong(graph, x, totals, axis).flatMap((part, i) => splitAlong(graph, part, groups[i], axis));
}

export const KERNELS: Record<string, Kernel> = {
  Add: binary('Add'),
  Sub: binary('Sub'),
  Multiply: binary('Mul'),
  RealDiv: binary('Div'),
  Maximum: binary('Max'),
  Neg: unary('Neg'),
  Exp: unary('Exp'),
  Log: unary('Log'),
  Sqrt: unary('Sqrt'),
  Erf: unary('Erf'),
  Tanh: unary('Tanh'),
  Sigmoid: unary('Sigmoid'),
  Sum: reduction('ReduceSum'),
  Mean: reduction('ReduceMean'),
  Square: (graph, { x }) => graph.apply('Mul', [x, x], x.shape),
  Softmax: (graph, { logits }) => graph.apply('Softmax', [logits], logits.shape, { axis: -1 }),
  Identity: (_, { x }) => x,
  Transpose: (graph, { x }, { perm }: tf.TransposeAttrs) => transpose(graph, x, perm),

  Reshape(graph, { x }, { shape }: tf.ReshapeAttrs) {
    return reshape(graph, x, tf.util.inferFromImplicitShape(shape, sizeOf(x.shape)));
  },

  // Gradients cast float32 to float32, and the network casts nothing.
  Cast(_, { x }, { dtype }: tf.CastAttrs) {
    if (dtype !== x.type) throw new Error(`Cannot compile a cast from ${x.type} to ${dtype}`);
    return x;
  },

  BatchMatMul(graph, { a, b }, { transposeA, transposeB }: tf.BatchMatMulAttrs) {
    const isOneMatrix = sizeOf(b.shape.slice(0, -2)) === 1;
    if (!transposeA && isOneMatrix && isWorthRounding(graph, b)) return roundedProduct(graph, a, b, transposeB);
    // ONNX Runtime folds these transposes into the product.
    const flip = (x: Value): Value => transpose(graph, x, x.shape.length === 2 ? [1, 0] : [0, 2, 1]);
    const [left, right] = [transposeA ? flip(a) : a, transposeB ? flip(b) : b];
    return graph.apply('MatMul', [left, right], [...left.shape.slice(0, -1), ...right.shape.slice(-1)]);
  },

  Concat(graph, inputs, attributes: tf.ConcatAttrs) {
    const parts = Object.values(inputs);
    const axis = axisOf(attributes.axis, parts[0]);
    const length = parts.reduce((sum, part) => sum + part.shape[axis], 0);
    return graph.apply('Concat', parts, parts[0].shape.with(axis, length), { axis });
  },

  SplitV(graph, { x }, { numOrSizeSplits: split, axis: signedAxis }: tf.SplitVAttrs) {
    const axis = axisOf(signedAxis, x);
    const sizes = typeof split === 'number' ? Array<number>(split).fill(x.shape[axis] / split) : split;
    const shapes = sizes.map((size) => x.shape.with(axis, size));
    const { data } = x;
    if (data && sizeOf(x.shape.slice(0, axis)) === 1) {
      let end = 0;
      return shapes.map((shape) => graph.constant(data.subarray(end, (end += sizeOf(shape))), shape));
    }
    return splitAlong(graph, x, sizes, axis);
  },

  GatherV2(graph, { x, indices }, { axis }: tf.GatherV2Attrs) {
    return graph.apply('Gather', [x, indices], x.shape.toSpliced(axis, 1, ...indices.shape), { axis });
  },

  // The gradient of a look-up in a table of rows. ScatterElements adds repeated rows in a fixed order.
  UnsortedSegmentSum(graph, { x, segmentIds }, { numSegments }: tf.UnsortedSegmentSumAttrs) {
    const shape = [numSegments, x.shape[1]];
    const rows = graph.broadcast(reshape(graph, segmentIds, [x.shape[0], 1]), x.shape);
    return graph.apply('ScatterElements', [fill(graph, shape, 0), rows, x], shape, { axis: 0, reduction: 'add' });
  },
};

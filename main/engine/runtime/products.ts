// Products with a matrix that never changes, which can be worked out in 8-bit integers, about twice as fast.
// Each row of the input has a scale of its own, so a character's result never depends on the rest of its batch.
import { type FloatArray, sizeOf, transposed } from './arrays.ts';
import type { Graph, Value } from './graph.ts';

/** With a narrower matrix, rounding the input takes longer than the product saves. */
const NARROWEST = 128;
/** Weights keep 7 bits: without VNNI, a processor adds pairs of products in 16 bits, which 8 would overflow. */
const [LARGEST_INPUT, LARGEST_WEIGHT] = [127, 64];
/** The scale of a row that is all 0. */
const SMALLEST_SCALE = 1e-30;

export function isWorthRounding(graph: Graph, { data, shape }: Value): boolean {
  return graph.precision === 'int8' && !!data && Math.min(...shape.slice(-2)) >= NARROWEST;
}

/** Integers, with a scale for each column. */
export function roundColumns({ shape, data }: FloatArray): {
  integers: { shape: number[]; data: Int8Array };
  scales: FloatArray;
} {
  const [inner, columns] = shape;
  const scales = new Float32Array(columns).fill(SMALLEST_SCALE);
  for (let i = 0; i < inner; i++) {
    for (let j = 0; j < columns; j++) {
      const scale = Math.abs(data[i * columns + j]) / LARGEST_WEIGHT;
      if (scale > scales[j]) scales[j] = scale;
    }
  }
  const integers = new Int8Array(data.length);
  for (let i = 0; i < inner; i++) {
    for (let j = 0; j < columns; j++) integers[i * columns + j] = Math.floor(data[i * columns + j] / scales[j] + 0.5);
  }
  return { integers: { shape, data: integers }, scales: { shape: [columns], data: scales } };
}

/** [..., inner] × a constant [inner, columns], or × the transpose of a constant [columns, inner]. */
export function roundedProduct(graph: Graph, x: Value, { shape: stored, data }: Value, transpose = false): Value {
  const weights = graph.once(data as Float32Array, `rounded ${transpose}`, () => {
    const given = { shape: stored.slice(-2), data: data as Float32Array };
    const { integers, scales } = roundColumns(transpose ? transposed(given) : given);
    return [graph.constant(integers.data, integers.shape), graph.constant(scales.data, scales.shape)];
  });
  const [, columns] = weights[0].shape;
  const [integers, scales] = graph.once(x, 'rounded', () => roundRows(graph, x));
  const shape = [integers.shape[0], columns];
  const [one, zero] = [graph.scalar(1), graph.constant(Uint8Array.of(128), [])];
  const [sums] = graph.applyMany(
    'com.microsoft.MatMulIntegerToFloat',
    [integers, weights[0], one, weights[1], zero],
    [shape],
  );
  const y = graph.apply('Mul', [scales, sums], shape);
  const leading = graph.apply('Shape', [x], [x.shape.length - 1], { end: -1 });
  const target = graph.apply('Concat', [leading, graph.list([columns])], [x.shape.length], { axis: 0 });
  return graph.apply('Reshape', [y, target], [...x.shape.slice(0, -1), columns]);
}

/** [rows, inner] unsigned integers around 128, and [rows, 1] scales. */
function roundRows(graph: Graph, x: Value): Value[] {
  const [inner] = x.shape.slice(-1);
  const count = sizeOf(x.shape) / inner;
  const rows = graph.apply('Reshape', [x, graph.list([-1, inner])], [count, inner]);
  const column = (operator: string, ...inputs: Value[]): Value => graph.apply(operator, inputs, [count, 1]);
  const [most, least] = ['ReduceMax', 'ReduceMin'].map((operator) => column(operator, rows, graph.list([1])));
  const largest = column('Max', most, column('Neg', least), graph.scalar(SMALLEST_SCALE));
  const scales = column('Div', largest, graph.scalar(LARGEST_INPUT));
  const flat = graph.apply('Reshape', [scales, graph.list([-1])], [count]);
  const zeros = graph.apply(
    'Expand',
    [graph.constant(Uint8Array.of(128), [1]), graph.apply('Shape', [flat], [1])],
    [count],
  );
  return [graph.apply('QuantizeLinear', [rows, flat, zeros], rows.shape, { axis: 0 }), scales];
}

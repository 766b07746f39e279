// A BiLSTM as one ONNX operator, in float32 or in int8.
import { type FloatArray, floats, transposed } from './arrays.ts';
import { ABSENT, type Graph, type Value } from './graph.ts';
import { isWorthRounding, roundColumns } from './products.ts';

/** Each list has the forward direction's, then the backward's. */
interface Cells {
  weights: FloatArray[];
  recurrents: FloatArray[];
  biases: FloatArray[];
}

const GATES = 4;
/** The last gate proposes the cell's new content. */
const CANDIDATE = 3;
/** In int8, inputs are cut off here. Fewer than one in a million of a compact encoder's outputs lie beyond. */
const REACH = 8;
/** One at each end of a range. */
const GUARDS = 2;
/** A bias that leaves a gate no doubt. */
const SATURATED = 30;

/** [B, T, in] → [B, T, 2 × size]. Only `normalised` inputs are sure enough of their range for int8. */
export function recur(graph: Graph, x: Value, cells: Record<keyof Cells, Value[]>, normalised: boolean): Value {
  const [rows, length, width] = x.shape;
  const [size] = cells.recurrents[0].shape;
  const byStep = graph.apply('Transpose', [x], [length, rows, width], { perm: [1, 0, 2] });
  const lstm = normalised && isWorthRounding(graph, cells.recurrents[0]) ? rounded : exact;
  const states = lstm(graph, byStep, cells as Cells); // [T, 2, B, size]
  const byRow = graph.apply('Transpose', [states], [rows, length, 2, size], { perm: [2, 0, 1, 3] });
  return graph.apply('Reshape', [byRow, graph.list([0, 0, 2 * size])], [rows, length, 2 * size]); // 0: unchanged
}

function exact(graph: Graph, x: Value, { weights, recurrents, biases }: Cells): Value {
  const [size] = recurrents[0].shape;
  const matrices = [weights, recurrents].map((both) => stacked(graph, both.map(transposed)));
  return graph.apply('LSTM', [x, ...matrices, stacked(graph, biases.map(doubled))], [x.shape[0], 2, x.shape[1], size], {
    direction: 'bidirectional',
    hidden_size: size,
  });
}

/**
 * ONNX Runtime's int8 LSTM rounds by the range of the whole batch, so a sentence would depend on its neighbours.
 * Guards give every row the same range: two more inputs, at ±REACH, and two more cells, whose gates stay wide open
 * so that no real cell can outgrow them. Nothing reads a guard.
 */
function rounded(graph: Graph, x: Value, { weights, recurrents, biases }: Cells): Value {
  const [length, rows, width] = x.shape;
  const [size] = recurrents[0].shape;
  const padded = (y: Value, value: number): Value =>
    graph.apply('Pad', [y, graph.list([0, 0, 0, 0, 0, 1]), graph.scalar(value)], y.shape.with(2, y.shape[2] + 1));
  const clipped = graph.apply('Clip', [x, graph.scalar(-REACH), graph.scalar(REACH)], [length, rows, width]);

  const [input, recurrent] = [weights, recurrents].map((both) => {
    const matrices = both.map((matrix) => roundColumns(withGuards(matrix, GUARDS)));
    const scales = stacked(
      graph,
      matrices.map(({ scales }) => scales),
    );
    const integers = stacked(
      graph,
      matrices.map(({ integers }) => integers),
    );
    return { integers, rounding: [scales, graph.constant(new Int8Array(2 * scales.shape[1]), scales.shape)] };
  });
  const guarded = graph.apply(
    'com.microsoft.DynamicQuantizeLSTM',
    [
      ...[padded(padded(clipped, REACH), -REACH), input.integers, recurrent.integers],
      ...[stacked(graph, biases.map(guardedBias).map(doubled)), ABSENT, ABSENT, ABSENT, ABSENT],
      ...input.rounding,
      ...recurrent.rounding,
    ],
    [length, 2, rows, size + GUARDS],
    { direction: 'bidirectional', hidden_size: size + GUARDS },
  );
  return graph.apply('Slice', [guarded, ...[[0], [size], [3]].map((at) => graph.list(at))], [length, 2, rows, size]);
}

/** [n, 4 × size] → [n + moreRows, 4 × (size + GUARDS)], with 0 in the new places. */
function withGuards({ shape: [rows, columns], data }: FloatArray, moreRows: number): FloatArray {
  const size = columns / GATES;
  const result = floats([rows + moreRows, GATES * (size + GUARDS)]);
  for (let gate = 0; gate < GATES * rows; gate++)
    result.data.set(data.subarray(gate * size, (gate + 1) * size), gate * (size + GUARDS));
  return result;
}

function guardedBias({ data: bias }: FloatArray): FloatArray {
  const { data } = withGuards({ shape: [1, bias.length], data: bias }, 0);
  for (let gate = 0; gate < GATES; gate++)
    data.set([SATURATED, gate === CANDIDATE ? -SATURATED : SATURATED], ((gate + 1) * data.length) / GATES - GUARDS);
  return { shape: [data.length], data };
}

/** ONNX has a second bias for each direction. */
function doubled({ data }: FloatArray): FloatArray {
  const both = floats([2 * data.length]);
  both.data.set(data);
  return both;
}

function stacked(graph: Graph, [forward, backward]: { shape: number[]; data: Float32Array | Int8Array }[]): Value {
  const { length } = forward.data;
  const data = forward.data instanceof Int8Array ? new Int8Array(2 * length) : new Float32Array(2 * length);
  data.set(forward.data);
  data.set(backward.data, length);
  return graph.constant(data, [2, ...forward.shape]);
}

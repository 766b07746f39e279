// A TensorFlow.js backend that computes nothing: it records the operators that a function runs, gradients included,
// as an ONNX graph. The function may branch on shapes but not on values, which it cannot read.
import * as tf from '@tensorflow/tfjs-core';
import { type Arrays, mapValues } from './arrays.ts';
import { FUSED, type FusedKernel } from './fused.ts';
import { Graph, type Precision, typeOf, type Value } from './graph.ts';
import { fill, KERNELS } from './kernels.ts';

export type Tensors = Record<string, tf.Tensor>;

export interface TraceOptions {
  /** Inputs that never change. They become part of the graph. */
  constants: Arrays;
  precision: Precision;
  /** For a function of fusible layers and element-wise operators, over [B, T, …] inputs: B and T may then vary. */
  forwardOnly: boolean;
  /** For a device that limits an operator's outputs. */
  widestSplit?: number;
}

export interface Trace {
  model: Uint8Array;
  /** The inputs that the outputs depend on. */
  inputs: string[];
  /** Each output's name in the model. */
  outputs: Record<string, string>;
}

const BACKEND = 'tracer';

/** A tensor's `dataId` is its value in the graph, so there is no memory to manage. */
class Tracer extends tf.KernelBackend {
  graph = new Graph('float32', false);

  override write(values: tf.backend_util.BackendValues, shape: number[]): Value {
    const data = values as Float32Array;
    const uniform = data.every((value) => value === data[0]);
    return uniform ? fill(this.graph, shape, data[0]) : this.graph.constant(data, shape);
  }

  override incRef(): void {}

  override numDataIds(): number {
    return 0;
  }

  override disposeData(): boolean {
    return false;
  }
}

const tracer = new Tracer();
const info = (value: Value): tf.TensorInfo => ({ dataId: value, shape: value.shape, dtype: value.type as tf.DataType });
const tensorOf = (value: Value): tf.Tensor => tf.engine().makeTensorFromTensorInfo(info(value));

tf.registerBackend(BACKEND, () => tracer, -1);
for (const [kernelName, kernel] of Object.entries(KERNELS)) {
  tf.registerKernel({
    kernelName,
    backendName: BACKEND,
    kernelFunc({ inputs, attrs }) {
      const values = mapValues(inputs, (tensor) => tensor?.dataId as Value);
      const result = kernel(tracer.graph, values, attrs as never);
      return Array.isArray(result) ? result.map(info) : info(result);
    },
  });
}

function valuesOf(input: unknown): unknown {
  return Array.isArray(input) ? input.map(valuesOf) : input instanceof tf.Tensor ? input.dataId : input;
}

/** A layer that is computed as `definition` says, but which a forward-only graph has as the operator of that name. */
export function fusible<Inputs extends unknown[]>(
  name: keyof typeof FUSED,
  definition: (...inputs: Inputs) => tf.Tensor,
): (...inputs: Inputs) => tf.Tensor {
  return (...inputs) => {
    if (tf.getBackend() !== BACKEND || !tracer.graph.flexible) return definition(...inputs);
    const kernel: FusedKernel = FUSED[name];
    return tensorOf(kernel(tracer.graph, ...(valuesOf(inputs) as never[])));
  };
}

/** Records `run` for inputs of the shapes and types of `examples`. */
export async function trace(
  run: (inputs: Tensors) => Tensors,
  examples: Arrays,
  { constants, precision, forwardOnly, widestSplit }: TraceOptions,
): Promise<Trace> {
  await tf.setBackend(BACKEND);
  const graph = (tracer.graph = new Graph(precision, forwardOnly, widestSplit));
  let outputs: Record<string, Value> = {};
  tf.tidy(() => {
    const inputs = {
      ...mapValues(examples, ({ shape, data }, name) => tensorOf(graph.input(name, shape, typeOf(data)))),
      ...mapValues(constants, ({ shape, data }) => tensorOf(graph.constant(data, shape))),
    };
    const results = run(inputs);
    // Two results may be one value, and a model's outputs must be distinct.
    outputs = mapValues(results, ({ dataId, shape }) => graph.apply('Identity', [dataId as Value], shape));
    tf.dispose(results);
  });
  tracer.graph = new Graph(precision, false); // Lets go of the weights.
  return { ...graph.encode(Object.values(outputs)), outputs: mapValues(outputs, ({ name }) => name) };
}

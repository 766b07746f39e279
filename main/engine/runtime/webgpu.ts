// A session whose state stays in the GPU's memory. Of ONNX Runtime's providers, only WebGPU offers that to Node.js.
import type { Tensor } from 'onnxruntime-node';
import { mapValues, type Weights } from './arrays.ts';
import type { ResidentProgram } from './compile.ts';
import { Graph } from './graph.ts';
import { loadOnnxRuntime } from './onnxruntime.ts';
import { sessionOptions } from './session.ts';
import type { Trace } from './tracer.ts';

type GpuTensors = Record<string, Tensor>;

/** WebGPU promises a shader only 8 buffers, and a Split needs two for its input and its sizes. */
export const WIDEST_SPLIT = 6;

const arrayOf = ({ dims, data }: Tensor): Weights[string] => ({ shape: [...dims], data: data as Float32Array });

export async function openResidentSession(traced: Trace, threads?: number): Promise<ResidentProgram> {
  const ort = await loadOnnxRuntime();
  const { inputs: inputNames, outputs: outputNames } = traced;
  const isState = (name: string): boolean => inputNames.includes(name);
  const locations = Object.entries(outputNames).map(([name, inModel]) => [
    inModel,
    isState(name) ? 'gpu-buffer' : 'cpu',
  ]);
  const session = await ort.InferenceSession.create(traced.model, {
    ...sessionOptions('webgpu', threads),
    preferredOutputLocation: Object.fromEntries(locations),
  });

  let state: GpuTensors = {};
  function replaceState(next: GpuTensors): void {
    for (const tensor of Object.values(state)) tensor.dispose();
    state = next;
  }

  return {
    async run(inputs) {
      const feeds = inputNames.map((name) => [
        name,
        state[name] ?? new ort.Tensor(inputs[name].data, inputs[name].shape),
      ]);
      const outputs = await session.run(Object.fromEntries(feeds));
      const [next, results]: GpuTensors[] = [{}, {}];
      for (const [name, inModel] of Object.entries(outputNames))
        (isState(name) ? next : results)[name] = outputs[inModel];
      replaceState(next);
      return mapValues(results, arrayOf);
    },
    async takeState() {
      const arrays = await download(state);
      replaceState({});
      return arrays;
    },
    async release() {
      replaceState({});
      await session.release();
    },
  };
}

/** The binding has no `getData()` for a tensor on the GPU, but a model that only copies its inputs brings them back. */
async function download(tensors: GpuTensors): Promise<Weights> {
  const ort = await loadOnnxRuntime();
  const graph = new Graph('float32', false);
  const copies = mapValues(tensors, ({ dims }, name) =>
    graph.apply('Identity', [graph.input(name, [...dims], 'float32')], [...dims]),
  );
  const session = await ort.InferenceSession.create(
    graph.encode(Object.values(copies)).model,
    sessionOptions('webgpu', 1),
  );
  try {
    const outputs = await session.run(tensors);
    return mapValues(copies, ({ name }) => arrayOf(outputs[name]));
  } finally {
    await session.release();
  }
}

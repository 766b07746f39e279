// Runs a TensorFlow.js function as it is, operator by operator, on @tensorflow/tfjs-node-gpu.
import * as tf from '@tensorflow/tfjs-core';
import { type Arrays, mapValues, type Weights } from './arrays.ts';
import type { ResidentProgram } from './compile.ts';
import { loadTensorFlow } from './libraries.ts';
import type { Tensors } from './tracer.ts';

const BACKEND = 'tensorflow';

const upload = (arrays: Arrays): Tensors => mapValues(arrays, ({ data, shape }) => tf.tensor(data, shape));
const download = (tensors: Tensors): Weights =>
  mapValues(tensors, (tensor) => ({ shape: tensor.shape, data: tensor.dataSync<'float32'>() }));

export async function startTensorFlow(libraries?: string): Promise<void> {
  tf.enableProdMode(); // The package brings a second TensorFlow.js, which would warn of every kernel that it registers.
  loadTensorFlow(libraries);
  if (!(await tf.setBackend(BACKEND))) throw new Error('TensorFlow did not start');
}

export async function openEagerly(
  run: (inputs: Tensors) => Tensors,
  constants: Arrays,
  libraries?: string,
): Promise<ResidentProgram> {
  await startTensorFlow(libraries);
  const fixed = upload(constants);
  let state: Tensors = {};

  return {
    async run(inputs) {
      await tf.setBackend(BACKEND);
      const outputs = tf.tidy(() => run({ ...fixed, ...upload(inputs), ...state }));
      const [next, results]: Tensors[] = [{}, {}];
      for (const [name, tensor] of Object.entries(outputs))
        (name in inputs || name in state ? next : results)[name] = tensor;
      const arrays = download(results);
      tf.dispose([state, results]);
      state = next;
      return arrays;
    },
    async takeState() {
      const arrays = download(state);
      tf.dispose(state);
      state = {};
      return arrays;
    },
    release: async () => tf.dispose([fixed, state]),
  };
}

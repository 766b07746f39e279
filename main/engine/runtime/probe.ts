import { floats } from './arrays.ts';
import type { Gpu } from './devices.ts';
import { Graph } from './graph.ts';
import { openSession } from './session.ts';

/** Throws if the device can't start. It takes a moment, since it traces nothing. */
export async function probe(gpu: Gpu, libraries?: string): Promise<void> {
  if (gpu === 'tensorflow') return (await import('./tensorflow.ts')).startTensorFlow(libraries);
  const graph = new Graph('float32', false);
  const y = graph.apply('Neg', [graph.input('x', [1], 'float32')], [1]);
  const program = await openSession({ ...graph.encode([y]), outputs: { y: y.name } }, gpu, 1);
  await program.run({ x: floats([1]) }).finally(() => program.release());
}

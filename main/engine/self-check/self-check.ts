// Has a GPU and the CPU do the same few batches of a kind of work, with a made-up model and a made-up text.
import * as tf from '@tensorflow/tfjs-core';
import type { LabelledBatch } from '../network/batch.ts';
import { splitWeights } from '../network/parameters.ts';
import { potentials, vanillaLosses } from '../network/vanilla.ts';
import { Random } from '../random.ts';
import { type Arrays, mapValues, type Weights } from '../runtime/arrays.ts';
import { compile, type RuntimeOptions } from '../runtime/compile.ts';
import type { Gpu, Work } from '../runtime/devices.ts';
import { defaultThreads } from '../runtime/session.ts';
import type { Tensors } from '../runtime/tracer.ts';
import type { Model } from '../tagging/tagger.ts';
import { WordList } from '../tagging/word-list.ts';
import { newAdam } from '../training/adam.ts';
import { BatchMaker } from '../training/batches.ts';
import { newModel } from '../training/first-model.ts';
import { recipeSchema } from '../training/recipe.ts';
import { prepareSource } from '../training/source-corpus.ts';
import { Trainer } from '../training/trainer.ts';
import { judge, type Measurement, type Verdict } from './verdict.ts';

const ROWS = 12;
const TAGS = 40;
/** After one that is not timed, since it compiles. */
const TIMED_ROUNDS = 3;
const WARMING_ROUNDS = 3;
const RATE = 0.001;
/** A large model's stand-in has BERT-base's width, and the compact model's two layers. */
const WIDE = { hidden: 768, heads: 12, feedForward: 3072, adapter: 192, lstm: 400 };

interface Trial {
  model: Model;
  batch: LabelledBatch<Arrays[string]>;
  size: Work['size'];
}

export async function selfCheck(gpu: Gpu, { kind, size }: Work, libraries: string): Promise<Verdict> {
  const measure = kind === 'tagging' ? measureTagging : measureTraining;
  const trialWith = trialsOf(size);
  const onCpu = await measure(trialWith(ROWS), {});

  async function verdictOn(trial: Trial): Promise<Verdict> {
    const { results: expected } = await measure(trial, { precision: 'float32' });
    return judge(await measure(trial, { device: gpu, libraries }), onCpu, expected);
  }

  // A device that does one row no faster than the CPU does them all could take minutes over the whole trial.
  const first = await verdictOn(trialWith(1));
  if (first.is !== 'faster') return first;
  // TensorFlow uses the CPU when it finds no CUDA.
  if (gpu === 'tensorflow' && !(tf.backend() as { isUsingGpuDevice?: boolean }).isUsingGpuDevice)
    return { is: 'software' };
  return verdictOn(trialWith(ROWS));
}

function trialsOf(size: Work['size']): (rows: number) => Trial {
  const recipe = recipeSchema.parse({});
  if (size === 'large') Object.assign(recipe.architecture, WIDE);
  const random = new Random('self-check');
  const character = (): string => String.fromCodePoint(0x4e00 + random.below(1000));
  const sentences = Array.from({ length: ROWS }, () =>
    Array.from({ length: recipe.architecture.window / 2 }, () => ({
      word: character() + character(),
      tag: `t${random.below(TAGS)}`,
    })),
  );
  const source = prepareSource([{ name: 'self-check', sentences }]);
  const lexicon = { list: WordList.of([]), frequencies: new Uint8Array(), classes: new Uint8Array() };
  const model = newModel(source, recipe, lexicon, new Map());
  const rows = source.parts[0].examples.map((example) => ({ examples: [example] }));
  const batches = new BatchMaker(model, source.vocabulary, recipe.dropout);
  return (count) => ({ model, size, batch: batches.make(rows.slice(0, count), random) });
}

const asBatch = (inputs: Tensors): LabelledBatch<tf.Tensor> => inputs as Record<keyof LabelledBatch<never>, tf.Tensor>;

async function measureTagging({ model, batch }: Trial, options: RuntimeOptions): Promise<Measurement> {
  const { symbols, positions, lexiconFeatures } = batch;
  const rows = { symbols, positions, lexiconFeatures };
  const run = (inputs: Tensors): Tensors => ({ potentials: potentials(inputs, model.architecture, asBatch(inputs)) });
  const program = await compile(run, rows, { ...options, constants: model.weights, forwardOnly: true });
  try {
    // All at once, as tagging hands them over, and enough to keep every thread busy.
    const batches = (): Promise<Weights[]> =>
      Promise.all(Array.from({ length: defaultThreads() }, () => program.run(rows)));
    const [results] = await batches();
    // The CPU starts its threads only after a few thousand characters.
    if (!options.device) for (let round = 0; round < WARMING_ROUNDS; round++) await batches();
    return { results, ...(await timed(batches)) };
  } finally {
    await program.release();
  }
}

/** The losses show the updates, and Adam's moments the gradients. */
async function measureTraining({ model, batch, size }: Trial, options: RuntimeOptions): Promise<Measurement> {
  const { encoder, rest } = splitWeights(model.weights);
  const [trained, frozen] = size === 'large' ? [rest, encoder] : [model.weights, {}];
  const learner = {
    weights: mapValues(trained, ({ shape, data }) => ({ shape, data: data.slice() })),
    adam: newAdam(),
  };
  const trainer = new Trainer(
    { objective: (inputs) => vanillaLosses(inputs, model.architecture, asBatch(inputs)), learner, frozen },
    options,
  );
  const losses = { shape: [1 + TIMED_ROUNDS], data: new Float32Array(1 + TIMED_ROUNDS) };
  const step = async (round: number): Promise<void> => {
    losses.data[round] = (await trainer.step({ ...batch }, RATE)).total;
  };
  try {
    await step(0);
    const times = await timed(async () => {
      for (let round = 1; round <= TIMED_ROUNDS; round++) await step(round);
    });
    await trainer.writeBack();
    return { results: { losses, ...learner.adam.moments }, ...times };
  } finally {
    await trainer.close();
  }
}

async function timed(work: () => Promise<unknown>): Promise<Omit<Measurement, 'results'>> {
  const [start, cpuBefore] = [performance.now(), process.cpuUsage()];
  await work();
  const { user, system } = process.cpuUsage(cpuBefore);
  return { seconds: (performance.now() - start) / 1e3, cpuSeconds: (user + system) / 1e6 };
}

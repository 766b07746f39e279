// Train(T_i): goes on from the last model, on the source and every subdomain so far. The encoder stays frozen.
import type * as tf from '@tensorflow/tfjs-core';
import type { MixedBatch } from '../network/batch.ts';
import { domainEmbedding } from '../network/mixed-parameters.ts';
import { OBJECTIVES } from '../network/mixed.ts';
import { isVariational } from '../network/networks.ts';
import { normal, only } from '../network/weight-plan.ts';
import { Random } from '../random.ts';
import { floats, type NdArray } from '../runtime/arrays.ts';
import type { RuntimeOptions } from '../runtime/compile.ts';
import type { Learner } from '../training/adam.ts';
import { BatchMaker } from '../training/batches.ts';
import { replayer, sentencesIn } from '../training/replay.ts';
import { Trainer } from '../training/trainer.ts';
import type { LossValues } from './events.ts';
import { type DomainRow, everyRow, inBatches, inShares, type Lessons } from './lessons.ts';
import { iterationsOf, networkOf } from './methods.ts';
import type { Settings } from './settings.ts';
import { domainSizesOf, type AdaptionSource } from './state.ts';

/** Unless the settings say when, λ is within 1% of 1 after this share of a run's steps, or the paper's 5,000. */
const ANNEALING = { share: 0.5, steps: 5000, sharpness: 5 };
/** Steps over which Adam's estimates settle. */
const WARM_UP = 10;
/** An embedding is a few large numbers with one iteration to find its place, so it takes longer steps. */
const EMBEDDING_RATE = 80;

export class MixedTrainer {
  private readonly source: AdaptionSource;
  private readonly settings: Settings;
  private readonly learner: Learner;
  private readonly batches: BatchMaker;
  private readonly trainer: Trainer<never>;
  private readonly replay: ReturnType<typeof replayer>;

  constructor(source: AdaptionSource, learner: Learner, settings: Settings, options: RuntimeOptions) {
    this.source = source;
    this.settings = settings;
    this.learner = learner;
    this.batches = new BatchMaker(source.model, source.vocabulary, settings.dropout);
    this.replay = replayer(source.replay);
    const { architecture, weights } = source.model;
    const losses = OBJECTIVES[networkOf(settings)];
    this.trainer = new Trainer<never>(
      {
        objective: (inputs) => losses(inputs, architecture, inputs as Record<keyof MixedBatch<never>, tf.Tensor>),
        learner,
        frozen: only(weights, (name) => !(name in learner.weights)),
        factorOf: (name) => (name === 'domains' && settings.schedule === 'decaying' ? EMBEDDING_RATE : 1),
      },
      options,
    );
  }

  /** Trains in place, for `usualSteps` unless the settings count epochs. Yields each step's losses and the part done. */
  async *train(lessons: Lessons, usualSteps: number): AsyncGenerator<{ losses: LossValues; part: number }> {
    const { settings } = this;
    const { weights, adam } = this.learner;
    const newest = lessons.subdomains.length;
    domainEmbedding(weights, newest).set(domainEmbedding(weights, newest - 1));
    const { rows, steps = usualSteps } = this.course(lessons, new Random(settings.seed, 'order', newest));
    const annealing = settings.annealing ?? Math.min(ANNEALING.share * steps * iterationsOf(settings), ANNEALING.steps);

    for (let step = 0; step < steps; step++) {
      const lambda = 1 - Math.exp((-ANNEALING.sharpness * adam.steps) / annealing);
      const batch = this.batch(rows.next().value, newest, lambda, new Random(settings.seed, 'noise', adam.steps));
      const share = settings.schedule === 'constant' ? 1 : Math.min((adam.steps + 1) / WARM_UP, 1 - step / steps);
      const losses = await this.trainer.step({ ...batch }, settings.learningRate * share);
      yield { losses: only(losses, (name) => name !== 'total'), part: (step + 1) / steps };
    }
    await this.trainer.writeBack();
  }

  close(): Promise<void> {
    return this.trainer.close();
  }

  private course(lessons: Lessons, random: Random): { rows: Iterator<DomainRow[], never>; steps?: number } {
    const { epochs, batch } = this.settings;
    const { model, replay } = this.source;
    const replayed = this.replay(random);
    if (!epochs) return { rows: inShares(replayed, lessons, model.architecture, random) };
    const source = Array.from({ length: sentencesIn(replay) }, () => replayed.next().value);
    const all = everyRow(source, lessons, model.architecture);
    return { rows: inBatches(all, batch, random), steps: Math.ceil((epochs * all.length) / batch) };
  }

  private batch(rows: DomainRow[], newest: number, lambda: number, random: Random): MixedBatch<NdArray> {
    const { network, types } = domainSizesOf(this.settings);
    const batch = this.batches.make(rows, random);
    const [domain, knownDomains] = [floats([rows.length, types]), floats([types])];
    rows.forEach((row, i) => (domain.data[i * types + row.domain] = 1));
    knownDomains.data.fill(1, 0, newest + 1);
    const noise = normal(random, isVariational(network) ? batch.dropout.shape : [0], 1);
    return { ...batch, domain, knownDomains, noise, lambda: floats([], lambda) };
  }
}

// Train(T_i): goes on from the last model, on the source and every subdomain so far. The encoder stays frozen.
import type * as tf from '@tensorflow/tfjs-core';
import type { MixedBatch } from '../network/batch.ts';
import { domainEmbedding } from '../network/mixed-parameters.ts';
import { type MixedLoss, mixedLosses } from '../network/mixed.ts';
import { normal, splitWeights } from '../network/parameters.ts';
import { Random } from '../random.ts';
import { floats, type NdArray } from '../runtime/arrays.ts';
import type { RuntimeOptions } from '../runtime/compile.ts';
import type { Model } from '../tagging/tagger.ts';
import type { Guidance } from '../tagging/tokens.ts';
import type { WordList } from '../tagging/word-list.ts';
import type { Vocabulary } from '../text/vocabulary.ts';
import type { Learner } from '../training/adam.ts';
import { BatchMaker, type Row } from '../training/batches.ts';
import type { Example } from '../training/examples.ts';
import { dropoutSchema } from '../training/recipe.ts';
import { type Replay, replayer } from '../training/replay.ts';
import { cycle, inPieces, packRows } from '../training/rows.ts';
import { Trainer } from '../training/trainer.ts';
import { ROWS } from './budget.ts';
import type { Settings } from './settings.ts';

export type LossValues = Record<MixedLoss, number>;

/** The base pack, read, and the user's lists. */
export interface Source {
  model: Model;
  vocabulary: Vocabulary;
  replay: Replay;
  guidance: Guidance;
}

/** What an iteration trains on, besides the source. */
export interface Lessons {
  /** The last is new. */
  subdomains: Example[][];
  /** Sentences that the user corrected. They count as the newest domain type's. */
  corrected: Example[];
  learnedWords: WordList;
}

/** λ is within 1% of 1 after this share of a run's steps, and never later than after the paper's 5,000. */
const ANNEALING = { share: 0.5, steps: 5000, sharpness: 5 };
/** Steps over which Adam's estimates settle. */
const WARM_UP = 10;
/** An embedding is a few large numbers with one iteration to find its place, so it takes longer steps. */
const EMBEDDING_RATE = 80;

export class MixedTrainer {
  private readonly source: Source;
  private readonly settings: Settings;
  private readonly learner: Learner;
  private readonly batches: BatchMaker;
  private readonly trainer: Trainer<MixedLoss>;
  private readonly replay: ReturnType<typeof replayer>;

  constructor(source: Source, learner: Learner, settings: Settings, options: RuntimeOptions) {
    this.source = source;
    this.settings = settings;
    this.learner = learner;
    this.batches = new BatchMaker(source.model, source.vocabulary, dropoutSchema.parse({}));
    this.replay = replayer(source.replay);
    this.trainer = new Trainer(
      {
        objective: (inputs) =>
          mixedLosses(inputs, source.model.architecture, inputs as Record<keyof MixedBatch<never>, tf.Tensor>),
        learner,
        frozen: splitWeights(source.model.weights).encoder,
        factorOf: (name) => (name === 'domains' ? EMBEDDING_RATE : 1),
      },
      options,
    );
  }

  /** Trains in place, and yields each step's losses. */
  async *train(lessons: Lessons, steps: number): AsyncGenerator<LossValues> {
    const { weights, adam } = this.learner;
    const { seed, iterations, learningRate } = this.settings;
    const newest = lessons.subdomains.length;
    domainEmbedding(weights, newest).set(domainEmbedding(weights, newest - 1));
    const annealing = Math.min(ANNEALING.share * steps * iterations, ANNEALING.steps);
    const draw = this.rowsOf(lessons, new Random(seed, 'order', newest));

    for (let step = 0; step < steps; step++) {
      const lambda = 1 - Math.exp((-ANNEALING.sharpness * adam.steps) / annealing);
      const batch = this.batch(draw(), newest, lambda, new Random(seed, 'noise', adam.steps));
      const rate = learningRate * Math.min((adam.steps + 1) / WARM_UP, 1 - step / steps);
      const { major, auxiliary, adversarial, reconstruction } = await this.trainer.step(batch, rate);
      yield { major, auxiliary, adversarial, reconstruction };
    }
    await this.trainer.writeBack();
  }

  close(): Promise<void> {
    return this.trainer.close();
  }

  /** Returns a function that draws a step's rows. A row's sentences are all of one domain type. */
  private rowsOf({ subdomains, corrected, learnedWords }: Lessons, random: Random): () => (Row & { domain: number })[] {
    const { architecture } = this.source.model;
    const streams = [this.replay(random), ...[...subdomains, corrected].map((examples) => cycle(examples, random))].map(
      (sentences) => packRows(inPieces(sentences, architecture), architecture),
    );
    const newest = subdomains.length;
    const correctedRows = corrected.length > 0 ? ROWS.corrected : 0;
    const bySentence = subdomains.flatMap((examples, i) => examples.map(() => i + 1));
    return () =>
      [
        ...Array<number>(ROWS.source).fill(0),
        ...Array<number>(ROWS.newest).fill(newest),
        ...Array<number>(correctedRows).fill(newest + 1),
        ...Array.from({ length: ROWS.anySubdomain - correctedRows }, () => bySentence[random.below(bySentence.length)]),
      ].map((stream) => ({
        domain: Math.min(stream, newest),
        examples: streams[stream].next().value,
        learnedWords: stream === 0 ? undefined : learnedWords,
      }));
  }

  private batch(
    rows: (Row & { domain: number })[],
    newest: number,
    lambda: number,
    random: Random,
  ): MixedBatch<NdArray> {
    const [types] = this.learner.weights.domains.shape;
    const batch = this.batches.make(rows, random);
    const [domain, knownDomains] = [floats([rows.length, types]), floats([types])];
    rows.forEach((row, i) => (domain.data[i * types + row.domain] = 1));
    knownDomains.data.fill(1, 0, newest + 1);
    return {
      ...batch,
      domain,
      knownDomains,
      noise: normal(random, batch.dropout.shape, 1),
      lambda: floats([], lambda),
    };
  }
}

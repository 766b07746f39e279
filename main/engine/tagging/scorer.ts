// Runs the compiled network over sentences. Each window has a row to itself, among others of exactly its length, so
// nothing is padded and a sentence's result never depends on its neighbours.
import type * as tf from '@tensorflow/tfjs-core';
import { type Architecture, frameOf, roomIn } from '../network/architecture.ts';
import type { Batch } from '../network/batch.ts';
import { LEXICON_FEATURES } from '../network/feature-layout.ts';
import { potentials } from '../network/vanilla.ts';
import type { Arrays, FloatArray, Weights } from '../runtime/arrays.ts';
import { compile, type Program, type RuntimeOptions } from '../runtime/compile.ts';
import { type Encoded, layOut } from './rows.ts';
import { type Window, windowsOver } from './windows.ts';

/** About how many characters a batch has, at most. More would fall out of the processor's cache. */
const BATCH = 1024;

interface Piece extends Window {
  sentence: number;
  /** Among that sentence's windows. */
  number: number;
}

export class NetworkScorer {
  private program?: Promise<Program>;
  private readonly architecture: Architecture;
  private readonly weights: Weights;
  private readonly options: RuntimeOptions;

  /** `weights` are a vanilla model's. They are read once, when the first sentence comes. */
  constructor(architecture: Architecture, weights: Weights, options: RuntimeOptions) {
    this.architecture = architecture;
    this.weights = weights;
    this.options = options;
  }

  /** Each sentence's potentials, [n, L]. All batches are handed over at once, so that no thread waits for one. */
  score(sentences: Encoded[]): Promise<Float32Array>[] {
    const parts = sentences.map((): Promise<Float32Array>[] => []);
    for (const pieces of this.batchesOf(sentences)) {
      const scored = this.run(pieces.map((piece) => cut(sentences, piece)));
      pieces.forEach(({ sentence, number, start, keepStart, keepEnd }, row) => {
        const from = frameOf(this.architecture) - start;
        parts[sentence][number] = scored.then(({ shape: [, length, labels], data }) =>
          data.subarray((row * length + from + keepStart) * labels, (row * length + from + keepEnd) * labels),
        );
      });
    }
    return parts.map((windows) => (windows.length === 1 ? windows[0] : Promise.all(windows).then(joined)));
  }

  async close(): Promise<void> {
    const { program } = this;
    this.program = undefined;
    await (await program?.catch(() => undefined))?.release();
  }

  private *batchesOf(sentences: Encoded[]): Generator<Piece[]> {
    const byLength = new Map<number, Piece[]>();
    sentences.forEach(({ indices }, sentence) => {
      windowsOver(indices.length, roomIn(this.architecture)).forEach(({ start, end, keepStart, keepEnd }, number) => {
        const group = byLength.get(end - start) ?? [];
        byLength.set(end - start, group);
        group.push({ start, end, keepStart, keepEnd, sentence, number });
      });
    });
    for (const [length, pieces] of byLength) {
      const rows = Math.ceil(pieces.length / Math.ceil((pieces.length * length) / BATCH));
      for (let first = 0; first < pieces.length; first += rows) yield pieces.slice(first, first + rows);
    }
  }

  private async run(windows: Encoded[]): Promise<FloatArray> {
    const frame = frameOf(this.architecture);
    const rows = windows.map((window) => [window]);
    const batch = { ...layOut(rows, windows[0].indices.length + 2 * frame, frame) };
    return (await (await this.compiled(batch)).run(batch)).potentials;
  }

  private compiled(example: Arrays): Promise<Program> {
    return (this.program ??= compile(
      (inputs) => ({
        potentials: potentials(inputs, this.architecture, inputs as Record<keyof Batch<never>, tf.Tensor>),
      }),
      example,
      { ...this.options, constants: this.weights, forwardOnly: true },
    ));
  }
}

function cut(sentences: Encoded[], { sentence, start, end }: Piece): Encoded {
  const { indices, features } = sentences[sentence];
  if (end - start === indices.length) return sentences[sentence];
  return {
    indices: indices.subarray(start, end),
    features: features.subarray(start * LEXICON_FEATURES, end * LEXICON_FEATURES),
  };
}

function joined(parts: Float32Array[]): Float32Array {
  const whole = new Float32Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

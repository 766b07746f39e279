// Runs the compiled network over sentences. Each window has a row to itself, in a batch whose shape depends on the
// window's length alone, so a sentence's result never depends on its neighbours.
import type * as tf from '@tensorflow/tfjs-core';
import type { Architecture } from '../network/architecture.ts';
import type { Batch } from '../network/batch.ts';
import { potentials } from '../network/vanilla.ts';
import type { Arrays, Weights } from '../runtime/arrays.ts';
import { compile, type Program, type RuntimeOptions } from '../runtime/compile.ts';
import { LEXICON_FEATURES } from './lexicon-features.ts';
import { type Encoded, layOut } from './rows.ts';
import { type Window, windowsOver } from './windows.ts';

/** A window is padded to a multiple of this. Each length is compiled when it is first needed. */
const LENGTH_STEP = 16;
const ROWS = 16;

interface Piece extends Window {
  sentence: number;
}

export class NetworkScorer {
  private readonly programs = new Map<number, Promise<Program>>();
  private readonly sizes: Architecture;
  private readonly options: RuntimeOptions;

  constructor(sizes: Architecture, options: RuntimeOptions) {
    this.sizes = sizes;
    this.options = options;
  }

  /** Each sentence's potentials, [n, L], under a vanilla model's weights. */
  async score(weights: Weights, sentences: Encoded[]): Promise<Float32Array[]> {
    const [labels] = weights.transitions.shape;
    const results = sentences.map(({ indices }) => new Float32Array(indices.length * labels));
    for (const [length, pieces] of this.piecesByLength(sentences)) {
      for (let first = 0; first < pieces.length; first += ROWS) {
        const some = pieces.slice(first, first + ROWS);
        const rows = Array.from({ length: ROWS }, (_, row) => (row < some.length ? [cut(sentences, some[row])] : []));
        const inputs = { ...weights, ...layOut(rows, length) };
        const { data } = (await (await this.program(length, inputs)).run(inputs)).potentials;
        some.forEach(({ sentence, start, keepStart, keepEnd }, row) => {
          const [from, to] = [keepStart, keepEnd].map((t) => (row * length + t - start) * labels);
          results[sentence].set(data.subarray(from, to), keepStart * labels);
        });
      }
    }
    return results;
  }

  async close(): Promise<void> {
    const programs = await Promise.allSettled(this.programs.values());
    this.programs.clear();
    for (const program of programs) if (program.status === 'fulfilled') await program.value.release();
  }

  private piecesByLength(sentences: Encoded[]): Map<number, Piece[]> {
    const groups = new Map<number, Piece[]>();
    sentences.forEach(({ indices }, sentence) => {
      for (const window of windowsOver(indices.length, this.sizes.window)) {
        const length = Math.min(Math.ceil((window.end - window.start) / LENGTH_STEP) * LENGTH_STEP, this.sizes.window);
        const group = groups.get(length) ?? [];
        groups.set(length, group);
        group.push({ ...window, sentence });
      }
    });
    return groups;
  }

  private program(length: number, examples: Arrays): Promise<Program> {
    const program =
      this.programs.get(length) ??
      compile(
        (inputs) => ({ potentials: potentials(inputs, this.sizes, inputs as Record<keyof Batch<never>, tf.Tensor>) }),
        examples,
        this.options,
      );
    this.programs.set(length, program);
    return program;
  }
}

function cut(sentences: Encoded[], { sentence, start, end }: Piece): Encoded {
  const { indices, features } = sentences[sentence];
  return {
    indices: indices.subarray(start, end),
    features: features.subarray(start * LEXICON_FEATURES, end * LEXICON_FEATURES),
  };
}

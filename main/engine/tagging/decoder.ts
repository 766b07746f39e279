// Reads the CRF: a path, its probability, and the probability of each of its words. Only a word's end can
// lead to another tag, and few ends are likely, so a step costs far less than the L² of a full transition matrix.
import {
  closesWord,
  END,
  labelOf,
  MIDDLE,
  opensWord,
  placeOf,
  PLACES,
  type Span,
  spansOf,
  tagOf,
} from '../network/labels.ts';
import { type FloatArray, floats } from '../runtime/arrays.ts';

export interface Reading {
  labels: Uint16Array;
  words: (Span & { confidence: number })[];
  /** log p(Y|X) */
  logProbability: number;
}

/** In a sum, paths this much less likely than the likeliest across the same word boundary are left out. */
const NEGLIGIBLE = 1e-7;

export class Decoder {
  private readonly size: number;
  /** exp(transitions), [from, to]. Illegal moves are never read. */
  private readonly moves: Float64Array;
  private readonly openers: number[];
  private readonly closers: number[];
  /** The labels that continue a word, each with the two that can follow it. */
  private readonly inner: [from: number, to: number][];
  /** A word end this much less likely than the best can't win, whatever follows. */
  private readonly hopeless: number;

  constructor(transitions: FloatArray) {
    [this.size] = transitions.shape;
    this.moves = Float64Array.from(transitions.data, Math.exp);
    const labels = Array.from({ length: this.size }, (_, label) => label);
    this.openers = labels.filter(opensWord);
    this.closers = labels.filter(closesWord);
    this.inner = labels
      .filter((label) => !closesWord(label))
      .flatMap((from) => [MIDDLE, END].map((place): [number, number] => [from, labelOf(tagOf(from), place)]));
    const across = this.closers.flatMap((from) => this.openers.map((to) => this.moves[from * this.size + to]));
    this.hopeless = across.reduce((a, b) => Math.min(a, b)) / across.reduce((a, b) => Math.max(a, b));
  }

  /**
   * `potentials` is [n, L], with 0 for each label that is ruled out; some legal path must remain. Boundaries are chosen
   * before tags, because the single best path is unfair to a new word, whose probability is spread over many tags.
   */
  decode(potentials: Float32Array): Reading {
    const { size, moves } = this;
    const { alpha, scales } = this.forward(potentials);
    const beta = this.backward(potentials, scales);
    const places = new Float32Array(PLACES * scales.length); // Each character's chances of B, M, E and S
    for (let i = 0; i < alpha.length; i++) places[PLACES * Math.floor(i / size) + placeOf(i)] += alpha[i] * beta[i];
    const boundaries = TAGLESS.bestPath(places);
    const labels = this.bestPath(
      potentials.map((value, i) => (placeOf(i) === boundaries[Math.floor(i / size)] ? value : 0)),
    );

    const stepTo = (t: number): number =>
      ((t > 0 ? moves[labels[t - 1] * size + labels[t]] : 1) * potentials[t * size + labels[t]]) / scales[t];

    const words = spansOf(labels).map((span) => {
      let confidence =
        alpha[span.start * size + labels[span.start]] * beta[(span.end - 1) * size + labels[span.end - 1]];
      for (let t = span.start + 1; t < span.end; t++) confidence *= stepTo(t);
      return { ...span, confidence: Math.min(confidence, 1) };
    });
    const logProbability = labels.reduce((sum, _, t) => sum + Math.log(stepTo(t)), 0);
    return { labels, words, logProbability: Math.min(logProbability, 0) };
  }

  /** Viterbi. */
  bestPath(potentials: Float32Array): Uint16Array {
    const { size, moves, openers, closers, inner } = this;
    const length = potentials.length / size;
    const cameFrom = new Uint16Array(potentials.length);
    let [best, next] = [new Float64Array(size), new Float64Array(size)];
    for (let t = 0; t < length; t++) {
      next.fill(0);
      if (t === 0) for (const to of openers) next[to] = 1;
      const least = this.hopeless * largest(best, 0, closers);
      for (const from of closers) {
        if (best[from] < least) continue;
        for (const to of openers) {
          const score = best[from] * moves[from * size + to];
          if (score <= next[to]) continue;
          next[to] = score;
          cameFrom[t * size + to] = from;
        }
      }
      for (const [from, to] of inner) {
        const score = best[from] * moves[from * size + to];
        if (score <= next[to]) continue;
        next[to] = score;
        cameFrom[t * size + to] = from;
      }
      this.emit(next, potentials, t);
      [best, next] = [next, best];
    }

    const labels = new Uint16Array(length);
    labels[length - 1] = best.indexOf(largest(best, 0, closers));
    for (let t = length - 1; t > 0; t--) labels[t - 1] = cameFrom[t * size + labels[t]];
    return labels;
  }

  /** α, with each step scaled to sum to 1. The product of the scales is Z. */
  private forward(potentials: Float32Array): { alpha: Float64Array; scales: Float64Array } {
    const { size, moves, openers, closers, inner } = this;
    const alpha = new Float64Array(potentials.length);
    const scales = new Float64Array(potentials.length / size);
    for (const to of openers) alpha[to] = 1;
    for (let t = 0; t < scales.length; t++) {
      const [before, now] = [(t - 1) * size, t * size];
      if (t > 0) {
        const least = NEGLIGIBLE * largest(alpha, before, closers);
        for (const from of closers) {
          const mass = alpha[before + from];
          if (mass > least) for (const to of openers) alpha[now + to] += mass * moves[from * size + to];
        }
        for (const [from, to] of inner) alpha[now + to] += alpha[before + from] * moves[from * size + to];
      }
      scales[t] = this.emit(alpha.subarray(now, now + size), potentials, t);
    }
    return { alpha, scales };
  }

  /** β, under the same scales, so that αβ is a label's probability. */
  private backward(potentials: Float32Array, scales: Float64Array): Float64Array {
    const { size, moves, openers, closers, inner } = this;
    const beta = new Float64Array(potentials.length);
    const ahead = new Float64Array(size);
    for (const label of closers) beta[potentials.length - size + label] = 1;
    for (let t = scales.length - 1; t > 0; t--) {
      const [before, now] = [(t - 1) * size, t * size];
      for (let to = 0; to < size; to++) ahead[to] = (beta[now + to] * potentials[now + to]) / scales[t];
      const least = NEGLIGIBLE * largest(ahead, 0, openers);
      for (const to of openers) {
        const mass = ahead[to];
        if (mass > least) for (const from of closers) beta[before + from] += moves[from * size + to] * mass;
      }
      for (const [from, to] of inner) beta[before + from] += moves[from * size + to] * ahead[to];
    }
    return beta;
  }

  /** Weighs `state` by character t's potentials and rescales it to sum to 1. Returns the scale. */
  private emit(state: Float64Array, potentials: Float32Array, t: number): number {
    const isLast = (t + 1) * this.size === potentials.length;
    let scale = 0;
    for (let label = 0; label < this.size; label++) {
      state[label] *= isLast && !closesWord(label) ? 0 : potentials[t * this.size + label];
      scale += state[label];
    }
    for (let label = 0; label < this.size; label++) state[label] /= scale;
    return scale;
  }
}

const TAGLESS = new Decoder(floats([PLACES, PLACES]));

function largest(values: Float64Array, offset: number, labels: number[]): number {
  let most = 0;
  for (const label of labels) most = Math.max(most, values[offset + label]);
  return most;
}

// Reads the CRF: a path, its probability, and the probability of each of its words.
import type { FloatArray } from '../runtime/arrays.ts';
import {
  BEGIN,
  END,
  legalTransitions,
  MIDDLE,
  opensWord,
  roleIn,
  roleOf,
  ROLES,
  SINGLE,
  type WordSpan,
  spansOf,
} from '../text/labels.ts';
import type { SymbolIndex } from '../text/offsets.ts';
import { type Lattice, Pruner } from './lattice.ts';
import { Paths } from './paths.ts';

export interface Reading {
  labels: Uint16Array;
  words: (WordSpan & { confidence: number; cutConfidence: number })[];
  /** [n, 4] each character's probabilities of B, M, E and S, whatever the tag. */
  roles: Float32Array;
  /** log p(Y|X) */
  logProbability: number;
}

export interface Decoding {
  /** Each word multiplies a path's weight by this. */
  wordWeight?: number;
  /**
   * By default, boundaries are chosen before tags, because the single best path is unfair to a new word, whose
   * probability is spread over many tags. This takes that path all the same.
   */
  viterbi?: boolean;
  /** Labels about this improbable are left out. The default moves a confidence less than int8 does. */
  negligible?: number;
}

/** About how probable it is that symbols [start, end) are one word, given each one's probabilities of B, M, E and S. */
export function wordProbability(roles: Float32Array, start: SymbolIndex, end: SymbolIndex): number {
  let probability = 1;
  for (let t = start; t < end; t++)
    probability = Math.min(probability, roles[ROLES * t + roleIn(t - start, end - start)]);
  return probability;
}

export class Decoder {
  private readonly pruner: Pruner;
  private readonly paths: Paths;
  private readonly viterbi: boolean;

  constructor(
    { shape: [size], data }: FloatArray,
    { wordWeight = 1, viterbi = false, negligible = 3e-5 }: Decoding = {},
  ) {
    const moves = Float64Array.from(
      legalTransitions(size),
      (legal, i) => legal * Math.exp(data[i]) * (opensWord(i % size) ? wordWeight : 1),
    );
    this.pruner = new Pruner(size, wordWeight, negligible);
    this.paths = new Paths(moves, size);
    this.viterbi = viterbi;
  }

  /** `potentials` is [n, L], with 0 for each label that is ruled out; some legal path must remain. */
  decode(potentials: Float32Array): Reading {
    const { paths } = this;
    const lattice = this.pruner.prune(potentials);
    const { alpha, scales } = paths.forward(lattice);
    const beta = paths.backward(lattice, scales);
    const roles = roleProbabilities(lattice, alpha, beta);
    const path = this.choose(lattice, roles);

    const labels = new Uint16Array(path.length);
    const steps: number[] = [];
    let logProbability = 0;
    for (let t = 0; t < path.length; t++) {
      labels[t] = lattice.labels[path[t]];
      steps[t] = ((t > 0 ? paths.move(labels[t - 1], labels[t]) : 1) * lattice.potentials[path[t]]) / scales[t];
      logProbability += Math.log(steps[t]);
    }
    const words = spansOf(labels).map(({ start, end, tag }) => {
      let confidence = alpha[path[start]] * beta[path[end - 1]];
      for (let t = start + 1; t < end; t++) confidence *= steps[t];
      const cutConfidence = wordProbability(roles, start, end);
      return { start, end, tag, confidence: Math.min(confidence, 1), cutConfidence };
    });
    return { labels, words, roles, logProbability: Math.min(logProbability, 0) };
  }

  /** The best path within the likeliest boundaries, unless no path of the lattice has them all. */
  private choose(lattice: Lattice, roles: Float32Array): number[] {
    const within = this.viterbi ? [] : this.paths.best(lattice, likeliestRoles(roles));
    return within.length > 0 ? within : this.paths.best(lattice);
  }
}

/** [n, 4] */
function roleProbabilities({ length, bounds, labels }: Lattice, alpha: Float64Array, beta: Float64Array): Float32Array {
  const roles = new Float32Array(ROLES * length);
  for (let at = 0; at < roles.length; at += ROLES) {
    for (let node = bounds[at]; node < bounds[at + ROLES]; node++)
      roles[at + roleOf(labels[node])] += alpha[node] * beta[node];
  }
  return roles;
}

/** The legal sequence of roles whose probabilities have the largest product. */
function likeliestRoles(roles: Float32Array): Uint8Array {
  const length = roles.length / ROLES;
  // Each character's role on the best path that leaves a word open there, and on the best that closes one.
  const [ifOpen, ifClosed] = [new Uint8Array(length), new Uint8Array(length)];
  let [open, closed] = [0, 1];
  for (let t = 0, at = 0; t < length; t++, at += ROLES) {
    const begin = closed * roles[at + BEGIN];
    const single = closed * roles[at + SINGLE];
    const middle = open * roles[at + MIDDLE];
    const end = open * roles[at + END];
    ifOpen[t] = begin >= middle ? BEGIN : MIDDLE;
    ifClosed[t] = end >= single ? END : SINGLE;
    const most = Math.max(begin, middle, end, single);
    open = Math.max(begin, middle) / most;
    closed = Math.max(end, single) / most;
  }
  const chosen = ifClosed;
  for (let t = length - 1; t > 0; t--) if (!opensWord(chosen[t])) chosen[t - 1] = ifOpen[t - 1];
  return chosen;
}

// The CRF's sums and best path over a lattice. Only a word's end can lead to another tag, so a step joins the few
// nodes that close a word to the few that open one, and each other node to at most two.
import * as layout from '../text/labels.ts';
import { type Lattice, ORDER } from './lattice.ts';
import { Scratch } from './scratch.ts';

// These loops run for every character. As in lattice.ts they read no import, and they unpack no array.
const { BEGIN, END, labelOf, MIDDLE, ROLES, tagOf } = layout;
const GROUP_OF_ROLE = ORDER.map((_, role) => ORDER.indexOf(role));

/** Each method's result lasts until that method is called again. */
export class Paths {
  private readonly size: number;
  /** exp(transitions), [from, to], and 0 for an illegal move. */
  private readonly moves: Float64Array;
  /** A value for each label of one character, and 0 between uses. */
  private readonly spread: Float64Array;
  private readonly memory = {
    alpha: new Scratch(Float64Array),
    scales: new Scratch(Float64Array),
    beta: new Scratch(Float64Array),
    scores: new Scratch(Float64Array),
    cameFrom: new Scratch(Int32Array),
  };

  constructor(moves: Float64Array, size: number) {
    this.size = size;
    this.moves = moves;
    this.spread = new Float64Array(size);
  }

  move(from: number, to: number): number {
    return this.moves[from * this.size + to];
  }

  /** α for each node, with each character's scaled to sum to 1. The product of the scales is Z. */
  forward({ length, nodes, bounds, labels, potentials }: Lattice): { alpha: Float64Array; scales: Float64Array } {
    const { size, moves, spread } = this;
    const alpha = this.memory.alpha.cleared(nodes).fill(1, 0, bounds[ROLES]);
    const scales = this.memory.scales.take(length);
    for (let t = 0, at = 0; t < length; t++, at += ROLES) {
      const first = bounds[at];
      const inner = bounds[at + 2];
      const next = bounds[at + 4];
      if (t > 0) {
        for (let from = bounds[at - 3]; from < bounds[at - 1]; from++) {
          const mass = alpha[from];
          const row = labels[from] * size;
          for (let to = first; to < inner; to++) alpha[to] += mass * moves[row + labels[to]];
        }
        for (let from = bounds[at - 4]; from < first; from++) spread[labels[from]] = alpha[from];
        for (let to = inner; to < next; to++) {
          const begin = labelOf(tagOf(labels[to]), BEGIN);
          const middle = labelOf(tagOf(labels[to]), MIDDLE);
          alpha[to] = spread[begin] * this.move(begin, labels[to]) + spread[middle] * this.move(middle, labels[to]);
        }
        for (let from = bounds[at - 4]; from < first; from++) spread[labels[from]] = 0;
      }
      let scale = 0;
      for (let node = first; node < next; node++) scale += alpha[node] *= potentials[node];
      for (let node = first; node < next; node++) alpha[node] /= scale;
      scales[t] = scale;
    }
    return { alpha, scales };
  }

  /** β, under the same scales, so that αβ is a node's probability. */
  backward({ length, nodes, bounds, labels, potentials }: Lattice, scales: Float64Array): Float64Array {
    const { size, moves, spread } = this;
    const beta = this.memory.beta.take(nodes).fill(1, bounds[ROLES * (length - 1)], nodes);
    for (let t = length - 1, at = ROLES * t; t > 0; t--, at -= ROLES) {
      const first = bounds[at];
      const inner = bounds[at + 2];
      const next = bounds[at + 4];
      for (let to = first; to < next; to++) spread[labels[to]] = (beta[to] * potentials[to]) / scales[t];
      for (let from = bounds[at - 4]; from < first; from++) {
        const row = labels[from] * size;
        let mass = 0;
        if (from >= bounds[at - 3] && from < bounds[at - 1]) {
          for (let to = first; to < inner; to++) mass += moves[row + labels[to]] * spread[labels[to]];
        } else {
          const middle = labelOf(tagOf(labels[from]), MIDDLE);
          const end = labelOf(tagOf(labels[from]), END);
          mass = moves[row + middle] * spread[middle] + moves[row + end] * spread[end];
        }
        beta[from] = mass;
      }
      for (let to = first; to < next; to++) spread[labels[to]] = 0;
    }
    return beta;
  }

  /** Viterbi: a node for each character, at the given `roles` if there are any. Empty if no path has those. */
  best({ length, nodes, bounds, labels, potentials }: Lattice, roles?: Uint8Array): number[] {
    const scores = this.memory.scores.take(nodes);
    const cameFrom = this.memory.cameFrom.take(nodes);
    const path: number[] = [];
    // The last character's nodes that are in the running.
    let earliest = 0;
    let latest = 0;
    for (let t = 0; t < length; t++) {
      const at = ROLES * t + (roles ? GROUP_OF_ROLE[roles[t]] : 0);
      const first = bounds[at];
      const next = bounds[at + (roles ? 1 : ROLES)];
      let most = 0;
      for (let to = first; to < next; to++) {
        let arriving = t === 0 ? 1 : 0;
        for (let from = earliest; from < latest; from++) {
          const score = scores[from] * this.move(labels[from], labels[to]);
          if (score <= arriving) continue;
          arriving = score;
          cameFrom[to] = from;
        }
        scores[to] = arriving * potentials[to];
        if (scores[to] <= most) continue;
        most = scores[to];
        path[t] = to;
      }
      if (most === 0) return [];
      for (let node = first; node < next; node++) scores[node] /= most;
      earliest = first;
      latest = next;
    }
    for (let t = length - 1; t > 0; t--) path[t - 1] = cameFrom[path[t]];
    return path;
  }
}

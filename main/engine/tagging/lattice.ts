// The labels that are worth the decoder's time: of a character's 172 or so, about 20. They are found by the CRF's
// forward and backward sums with the transitions left out, which take one pass over the labels instead of L.
import { BEGIN, END, MIDDLE, ROLES, SINGLE } from '../text/labels.ts';
import { Scratch } from './scratch.ts';

/**
 * A node is a label at a character. Character t has nodes [bounds[4t], bounds[4t + 4]), in the order of `ORDER`. So
 * those that open a word end at bounds[4t + 2], and those that close one are [bounds[4t + 1], bounds[4t + 3]).
 */
export interface Lattice {
  length: number;
  nodes: number;
  bounds: Int32Array;
  labels: Int32Array;
  potentials: Float64Array;
}

export const ORDER = [BEGIN, SINGLE, END, MIDDLE];

export class Pruner {
  private readonly size: number;
  private readonly wordWeight: number;
  private readonly negligible: number;
  /** The weight of all paths through each label of one character. */
  private readonly through: Float64Array;
  private readonly memory = {
    insideAhead: new Scratch(Float64Array),
    closedAhead: new Scratch(Float64Array),
    inside: new Scratch(Float64Array),
    bounds: new Scratch(Int32Array),
    labels: new Scratch(Int32Array),
    potentials: new Scratch(Float64Array),
  };

  /** A label is left out if its probability is at most `negligible`. */
  constructor(size: number, wordWeight: number, negligible: number) {
    this.size = size;
    this.wordWeight = wordWeight;
    this.negligible = negligible;
    this.through = new Float64Array(size);
  }

  /** `potentials` is [n, L], with 0 for each label that is ruled out. The lattice lasts until the next is made. */
  prune(potentials: Float32Array): Lattice {
    const { size, through, memory } = this;
    const [length, tags] = [potentials.length / size, size / ROLES];
    const { insideAhead, closedAhead } = this.lookAhead(potentials, length);
    const lattice = {
      length,
      nodes: 0,
      bounds: memory.bounds.cleared(ROLES * length + 1),
      labels: memory.labels.take(potentials.length),
      potentials: memory.potentials.take(potentials.length),
    };
    // The weight of the paths so far that are inside a word of each tag, and of those that have just ended one.
    const inside = memory.inside.cleared(tags);
    let closed = 1;
    let scale = 1;
    for (let t = 0; t < length; t++) {
      const opening = closed * scale * this.wordWeight;
      const ending = closedAhead[t];
      let open = 0;
      let all = 0;
      closed = 0;
      for (let tag = 0, at = t * size; tag < tags; tag++, at += ROLES) {
        const going = insideAhead[t * tags + tag];
        const begin = opening * potentials[at + BEGIN];
        const single = opening * potentials[at + SINGLE];
        const middle = inside[tag] * scale * potentials[at + MIDDLE];
        const end = inside[tag] * scale * potentials[at + END];
        through[ROLES * tag + BEGIN] = begin * going;
        through[ROLES * tag + MIDDLE] = middle * going;
        through[ROLES * tag + END] = end * ending;
        through[ROLES * tag + SINGLE] = single * ending;
        inside[tag] = begin + middle;
        open += begin + middle;
        closed += single + end;
        all += (begin + middle) * going;
      }
      this.addNodes(lattice, t, this.negligible * (all + closed * ending), potentials);
      scale = 1 / (open + closed);
    }
    return lattice;
  }

  /**
   * The weight of the ways to finish the sentence after each character, in a scale of that character's own: [n, tags]
   * if it is inside a word of that tag, and [n] if it ends a word.
   */
  private lookAhead(potentials: Float32Array, length: number): Record<'insideAhead' | 'closedAhead', Float64Array> {
    const tags = this.size / ROLES;
    const insideAhead = this.memory.insideAhead.cleared(length * tags);
    const closedAhead = this.memory.closedAhead.take(length);
    closedAhead[length - 1] = 1;
    for (let t = length - 1, scale = 1; t > 0; t--) {
      const ending = closedAhead[t] * scale;
      let opened = 0;
      let continued = 0;
      for (let i = t * tags, at = ROLES * i; i < (t + 1) * tags; i++, at += ROLES) {
        const going = insideAhead[i] * scale;
        continued += insideAhead[i - tags] = potentials[at + MIDDLE] * going + potentials[at + END] * ending;
        opened += potentials[at + BEGIN] * going + potentials[at + SINGLE] * ending;
      }
      closedAhead[t - 1] = opened * this.wordWeight;
      scale = 1 / (opened + continued);
    }
    return { insideAhead, closedAhead };
  }

  private addNodes(lattice: Lattice, t: number, least: number, potentials: Float32Array): void {
    const { size, through } = this;
    let { nodes } = lattice;
    for (let group = 0; group < ROLES; group++) {
      for (let label = ORDER[group]; label < size; label += ROLES) {
        lattice.labels[nodes] = label;
        nodes += Number(through[label] > least); // A branch here would be mispredicted all the time.
      }
      lattice.bounds[ROLES * t + group + 1] = nodes;
    }
    for (let node = lattice.nodes; node < nodes; node++)
      lattice.potentials[node] = potentials[t * size + lattice.labels[node]];
    lattice.nodes = nodes;
  }
}

// The labels that are worth the decoder's time: of a character's 172 or so, about 20. They are found by the CRF's
// forward and backward sums with the transitions left out, which take one pass over the labels instead of L.
import * as layout from '../text/labels.ts';
import { Scratch } from './scratch.ts';

// V8 folds a module's own constants into its loops, but looks up an import each time.
const { BEGIN, END, MIDDLE, ROLES, SINGLE } = layout;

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

interface Ahead {
  /** The weight of the ways to finish the sentence after each character: [n, tags] if it is inside a word of that tag, */
  insideAhead: Float64Array;
  /** and [n] if it ends a word. */
  closedAhead: Float64Array;
  /** What each character's weights were multiplied by. Under these, all paths together weigh 1. */
  scales: Float64Array;
}

export class Pruner {
  private readonly size: number;
  private readonly wordWeight: number;
  private readonly negligible: number;
  /** The probability of each label of one character, but only for its `likely` tags. */
  private readonly through: Float64Array;
  private readonly likely: Int32Array;
  private readonly memory = {
    insideAhead: new Scratch(Float64Array),
    closedAhead: new Scratch(Float64Array),
    scales: new Scratch(Float64Array),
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
    this.likely = new Int32Array(size / ROLES);
  }

  /** `potentials` is [n, L], with 0 for each label that is ruled out. The lattice lasts until the next is made. */
  prune(potentials: Float32Array): Lattice {
    const { size, through, likely, negligible, memory } = this;
    const length = (potentials.length / size) | 0;
    const tags = likely.length;
    const { insideAhead, closedAhead, scales } = this.lookAhead(potentials, length);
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
    for (let t = 0; t < length; t++) {
      const scale = scales[t];
      const opening = closed * scale * this.wordWeight;
      const ending = closedAhead[t];
      let count = 0;
      closed = 0;
      for (let tag = 0, i = t * tags; tag < tags; tag++, i++) {
        const going = insideAhead[i];
        const continuing = inside[tag] * scale;
        const begin = opening * potentials[ROLES * i + BEGIN];
        const single = opening * potentials[ROLES * i + SINGLE];
        const middle = continuing * potentials[ROLES * i + MIDDLE];
        const end = continuing * potentials[ROLES * i + END];
        inside[tag] = begin + middle;
        closed += single + end;
        if ((begin + middle) * going + (single + end) * ending <= negligible) continue;
        likely[count++] = tag;
        through[ROLES * tag + BEGIN] = begin * going;
        through[ROLES * tag + MIDDLE] = middle * going;
        through[ROLES * tag + END] = end * ending;
        through[ROLES * tag + SINGLE] = single * ending;
      }
      this.addNodes(lattice, t, count, potentials);
    }
    return lattice;
  }

  private lookAhead(potentials: Float32Array, length: number): Ahead {
    const tags = this.likely.length;
    // The row before the first character's is worked out too, and never read.
    const withFirst = this.memory.insideAhead.take((length + 1) * tags).fill(0, length * tags, (length + 1) * tags);
    const closedAhead = this.memory.closedAhead.take(length);
    const scales = this.memory.scales.take(length);
    let ending = 1;
    for (let t = length - 1; t >= 0; t--) {
      closedAhead[t] = ending;
      let opened = 0;
      let continued = 0;
      const scale = t + 1 < length ? scales[t + 1] : 1;
      for (let i = t * tags; i < (t + 1) * tags; i++) {
        const going = (withFirst[i + tags] *= scale);
        continued += withFirst[i] = potentials[ROLES * i + MIDDLE] * going + potentials[ROLES * i + END] * ending;
        opened += potentials[ROLES * i + BEGIN] * going + potentials[ROLES * i + SINGLE] * ending;
      }
      opened *= this.wordWeight;
      scales[t] = 1 / (t > 0 ? opened + continued : opened);
      ending = opened * scales[t];
    }
    return { insideAhead: withFirst.subarray(tags), closedAhead, scales };
  }

  /** From the first `count` of the likely tags. */
  private addNodes(lattice: Lattice, t: number, count: number, potentials: Float32Array): void {
    const { size, through, likely, negligible } = this;
    const { labels } = lattice;
    let { nodes } = lattice;
    for (let group = 0; group < ROLES; group++) {
      const role = ORDER[group];
      for (let i = 0; i < count; i++) {
        const label = ROLES * likely[i] + role;
        labels[nodes] = label;
        nodes += Number(through[label] > negligible); // A branch here would be mispredicted all the time.
      }
      lattice.bounds[ROLES * t + group + 1] = nodes;
    }
    for (let node = lattice.nodes; node < nodes; node++) lattice.potentials[node] = potentials[t * size + labels[node]];
    lattice.nodes = nodes;
  }
}

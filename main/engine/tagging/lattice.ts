// The labels that are worth the decoder's time. Of a character's 172 or so, about 15 lie on any likely path.
import { BEGIN, END, MIDDLE, PLACES, SINGLE } from '../network/labels.ts';

/** The order of a character's nodes. Those that open a word stand together, as do those that close one. */
const ORDER = [BEGIN, SINGLE, END, MIDDLE];

/**
 * A node is a label at a character. Character t has nodes [bounds[4t], bounds[4t + 4]). Of those, the ones that open a
 * word end at bounds[4t + 2], and the ones that close a word are [bounds[4t + 1], bounds[4t + 3]).
 */
export interface Lattice {
  length: number;
  bounds: Int32Array;
  labels: number[];
  potentials: number[];
}

/** The weight of the best way to finish the sentence after each character, in a scale of that character's own. */
interface Outlook {
  /** [n, tags] if it is inside a word of that tag. */
  inside: Float64Array;
  /** [n] if it ends a word. */
  closed: Float64Array;
}

function outlookOf(potentials: Float32Array, length: number, tags: number): Outlook {
  const [inside, closed] = [new Float64Array(length * tags), new Float64Array(length)];
  closed[length - 1] = 1;
  let scale = 1;
  for (let t = length - 1; t > 0; t--) {
    const ending = closed[t] * scale;
    let [opening, most] = [0, 0];
    for (let i = t * tags; i < (t + 1) * tags; i++) {
      const going = inside[i] * scale;
      const continued = larger(potentials[PLACES * i + MIDDLE] * going, potentials[PLACES * i + END] * ending);
      const opened = larger(potentials[PLACES * i + BEGIN] * going, potentials[PLACES * i + SINGLE] * ending);
      inside[i - tags] = continued;
      opening = larger(opening, opened);
      most = larger(most, continued);
    }
    closed[t - 1] = opening;
    scale = 1 / larger(most, opening);
  }
  return { inside, closed };
}

/**
 * `potentials` is [n, size], with 0 for each label that is ruled out. A label is left out if its best path has less
 * than `negligible` times the weight of the best of all, transitions aside.
 */
export function latticeOf(potentials: Float32Array, size: number, negligible: number): Lattice {
  const [length, tags] = [potentials.length / size, size / PLACES];
  const ahead = outlookOf(potentials, length, tags);
  const lattice: Lattice = { length, bounds: new Int32Array(PLACES * length + 1), labels: [], potentials: [] };
  // The weight of the best path so far that is inside a word of each tag, and of the best that has just ended one.
  const inside = new Float64Array(tags);
  let closed = 1;
  const through = new Float64Array(size);

  for (let t = 0; t < length; t++) {
    const ending = ahead.closed[t];
    let [closing, best, most] = [0, 0, 0];
    for (let tag = 0, at = t * size; tag < tags; tag++, at += PLACES) {
      const going = ahead.inside[t * tags + tag];
      const begin = closed * potentials[at + BEGIN];
      const single = closed * potentials[at + SINGLE];
      const middle = inside[tag] * potentials[at + MIDDLE];
      const end = inside[tag] * potentials[at + END];
      through[PLACES * tag + BEGIN] = begin * going;
      through[PLACES * tag + MIDDLE] = middle * going;
      through[PLACES * tag + END] = end * ending;
      through[PLACES * tag + SINGLE] = single * ending;
      inside[tag] = larger(begin, middle);
      closing = larger(closing, larger(single, end));
      best = larger(best, inside[tag] * going);
      most = larger(most, inside[tag]);
    }
    addNodes(lattice, t, through, negligible * larger(best, closing * ending), potentials);
    const scale = 1 / larger(most, closing);
    for (let tag = 0; tag < tags; tag++) inside[tag] *= scale;
    closed = closing * scale;
  }
  return lattice;
}

function addNodes(lattice: Lattice, t: number, through: Float64Array, least: number, potentials: Float32Array): void {
  for (let group = 0; group < PLACES; group++) {
    for (let label = ORDER[group]; label < through.length; label += PLACES) {
      if (through[label] <= least) continue;
      lattice.labels.push(label);
      lattice.potentials.push(potentials[t * through.length + label]);
    }
    lattice.bounds[PLACES * t + group + 1] = lattice.labels.length;
  }
}

/** Several times as quick as `Math.max`, which must mind NaN and −0. */
const larger = (a: number, b: number): number => (a > b ? a : b);

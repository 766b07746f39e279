// Two logistic regressions that guess a word's sort: one from the characters around it, and one from its own. The
// network weighs both in one sentence; apart, a string's contexts can be pooled over a book, and outvote its looks.
import type { CueWeights, DiscoveryWeights } from '../packs/discovery-weights.ts';
import { Random } from '../random.ts';
import { spansOf } from '../text/labels.ts';
import { softmax, sortOfTag, SORTS } from './sorts.ts';

export type Cues = Pick<DiscoveryWeights, 'contexts' | 'forms'>;

interface Example {
  cues: number[];
  sort: number;
}

/** A cue is a pattern's number and up to two characters, hashed to a row of so many bits. */
const BITS = 19;
const LEAST_SEEN = 4;
const [EPOCHS, RATE] = [2, 0.15];
/** A commoner word gives only so many contexts, as a book's own words are not the language's commonest. */
const MOST_CONTEXTS = 30;
const BREAK = '\n'.charCodeAt(0);

const cue = (pattern: number, first = 0, second = 0): number =>
  Math.imul(Math.imul(65_536 * pattern + first, 0x85ebca6b) ^ second, 0x9e3779b1) >>> (32 - BITS);

/** `text` is a sentence, or has a line break after each. */
export function contextCues(text: string, start: number, end: number): number[] {
  const at = (offset: number): number => text.charCodeAt(offset) || BREAK;
  const [left, right] = [at(start - 1), at(end)];
  const [farLeft, farRight] = [left === BREAK ? BREAK : at(start - 2), right === BREAK ? BREAK : at(end + 1)];
  const singles = [cue(1, left), cue(2, right), cue(3, farLeft), cue(4, farRight)];
  return [cue(0), ...singles, cue(5, left, right), cue(6, farLeft, left), cue(7, right, farRight)];
}

export function formCues(symbols: string): number[] {
  const codes = Array.from(symbols, (symbol) => symbol.charCodeAt(0));
  const [first, last, length] = [codes[0], codes.at(-1), Math.min(codes.length, 5)];
  const ends = [cue(1, first), cue(2, last), cue(3, first, length), cue(4, last, length)];
  return [cue(0, length), ...ends, ...codes.map((code) => cue(5, code))];
}

export class Regression {
  /** [2 ** BITS, sorts] */
  private readonly weights = new Float32Array(SORTS.length << BITS);

  constructor(rows: CueWeights = []) {
    for (const [row, ...weights] of rows) this.weights.set(weights, row * SORTS.length);
  }

  /** By AdaGrad, over the cues that were seen often enough. */
  static fit(examples: Example[]): CueWeights {
    const counts = new Int32Array(1 << BITS);
    for (const { cues } of examples) for (const row of cues) counts[row]++;
    const regression = new Regression();
    const { weights } = regression;
    const squares = new Float32Array(weights.length).fill(0.1);
    for (let epoch = 0; epoch < EPOCHS; epoch++) {
      for (const { cues, sort } of new Random('cues', epoch).shuffled(examples)) {
        const errors = regression.guess(cues);
        errors[sort]--;
        for (const row of cues) {
          for (let i = 0, at = row * SORTS.length; i < SORTS.length && counts[row] >= LEAST_SEEN; i++, at++)
            weights[at] -= (RATE * errors[i]) / Math.sqrt((squares[at] += errors[i] ** 2));
        }
      }
    }
    const kept: CueWeights = [];
    counts.forEach((count, row) => {
      if (count >= LEAST_SEEN) kept.push([row, ...SORTS.map((_, i) => +weights[row * SORTS.length + i].toFixed(2))]);
    });
    return kept;
  }

  /** The probability of each sort. */
  guess(cues: number[]): number[] {
    const scores = SORTS.map(() => 0);
    for (const row of cues) for (let i = 0; i < scores.length; i++) scores[i] += this.weights[row * scores.length + i];
    return softmax(scores);
  }
}

export function fitCues(sentences: { symbols: string; labels: Uint16Array }[], tags: string[]): Cues {
  const [contexts, forms]: Example[][] = [[], []];
  const sorts = tags.map(sortOfTag);
  const seen = SORTS.map(() => new Map<string, number>());
  for (const { symbols, labels } of new Random('cues').shuffled(sentences)) {
    for (const { start, end, tag } of spansOf(labels)) {
      const [word, sort] = [symbols.slice(start, end), sorts[tag]];
      const count = word.length > 1 ? (seen[sort].get(word) ?? 0) : Infinity;
      if (count >= MOST_CONTEXTS) continue;
      seen[sort].set(word, count + 1);
      contexts.push({ cues: contextCues(symbols, start, end), sort });
      if (count === 0) forms.push({ cues: formCues(word), sort });
    }
  }
  return { contexts: Regression.fit(contexts), forms: Regression.fit(forms) };
}

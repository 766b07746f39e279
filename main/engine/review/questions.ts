// What can be asked about a tagged book, and what the book tells of each question. There are two kinds: is this one
// word, with this tag, and are these two neighbours really two words?
import { stopIfAbandoned } from '../abandonment.ts';
import { listTypes, type TextStretch } from '../counting/stretches.ts';
import { type TaggedText, type WordRange, wordsIn } from '../counting/tagged-text.ts';
import { tally } from '../tally.ts';
import { viewOf } from '../text/view.ts';
import type { Vocabulary } from '../text/vocabulary.ts';

export interface ReviewedText {
  text: TaggedText;
  /** Those of its sentences that count. */
  stretches: TextStretch[];
  /** By position, two for each word: with its tag, and of its cut alone. */
  confidences: ArrayLike<number>;
  /** By position, 1 for a word that a correction touches. It is not asked about. */
  corrected: Uint8Array;
  /** Asked where the book has something between a word and the one before it, which may also be a hard wrap or markup. */
  followsSpace(position: number): boolean;
}

export interface Question {
  /** One word, or some neighbours. */
  words: string[];
  /** That of the one word. */
  tag?: string;
  count: number;
  /** The occurrence to ask about, which is the surest: if even it is wrong, the rest are. */
  example: WordRange;
}

export type WordCues = Record<'count' | 'doubt' | 'familiar' | 'long' | 'loose' | 'usualTag', number>;
export type PairCues = Record<'count' | 'doubt' | 'familiar' | 'long' | 'bound' | 'joined', number>;

const CHINESE = /^\p{Script=Han}+$/u;
/** Beyond this, the model's being surer tells no more. */
const LEAST_CHANCE = 0.002;
const NONE = -1;

/** They are numbered in the order in which the book first raises them. */
export class Questions {
  /** By number, as are the next four. */
  readonly counts: number[] = [];
  readonly #lengths: number[] = [];
  /** The sum over the occurrences of the log odds of an error, by the model. */
  readonly #doubts: number[] = [];
  readonly #leastDoubts: number[] = [];
  readonly #examples: number[] = [];
  /** The numbers of questions, by type and by pair of words. */
  readonly #ofTypes: Int32Array;
  readonly #ofPairs = new Map<number, number>();
  /** By type, a number that its word has under any tag, unless it is not Chinese. */
  readonly #words: Int32Array;
  readonly #inBook = new Map<string, number>();
  readonly #inSource = new Map<string, number>();
  readonly #reviewed: ReviewedText;
  readonly #vocabulary: Vocabulary;

  /** `vocabulary` is that of the model's source. */
  constructor(reviewed: ReviewedText, vocabulary: Vocabulary) {
    const { text, stretches } = reviewed;
    [this.#reviewed, this.#vocabulary] = [reviewed, vocabulary];
    const numbers = new Map(text.types.map(({ word }, type) => [word, type]));
    this.#words = new Int32Array(
      text.types.map(({ word, punctuation }) =>
        !punctuation && CHINESE.test(word) ? (numbers.get(word) as number) : NONE,
      ),
    );
    this.#ofTypes = new Int32Array(text.types.length).fill(NONE);
    for (const { word, count } of listTypes(stretches)) tally(this.#inBook, word, count);
    for (const { runs } of stretches) runs.from.forEach((from, run) => this.#gather(from, runs.to[run]));
  }

  question(number: number): Question {
    const from = this.#examples[number];
    const example = { from, to: from + this.#lengths[number] };
    const words = wordsIn(this.#reviewed.text, example);
    const tag = words.length > 1 ? undefined : words[0].tag;
    return { words: words.map(({ word }) => word), tag, count: this.counts[number], example };
  }

  cues(number: number): WordCues | PairCues {
    const { words, count } = this.question(number);
    const countOf = (word: string): number => this.#inBook.get(word) ?? 0;
    const text = words.join('');
    const shared = {
      count: Math.log(count),
      doubt: this.#doubts[number] / count,
      familiar: Math.log1p(Math.min(...words.map((word) => this.#countInSource(word)))),
      long: Number([...text].length > 2),
    };
    // Half of a name seldom occurs without the other, and may be joined to it elsewhere.
    if (words.length > 1) {
      const bound = Math.log(count / Math.min(...words.map(countOf)));
      return Object.assign(shared, { bound, joined: Number(countOf(text) > 0) });
    }
    // Conversely, a word is more likely two if its parts are common words of the book.
    const cuts = Array.from({ length: text.length - 1 }, (_, at) => at + 1);
    const apart = Math.max(0, ...cuts.map((at) => Math.sqrt(countOf(text.slice(0, at)) * countOf(text.slice(at)))));
    return Object.assign(shared, { loose: apart / (apart + count), usualTag: count / countOf(text) });
  }

  #countInSource(word: string): number {
    const count = this.#inSource.get(word) ?? this.#vocabulary.get(viewOf(word).symbols) ?? 0;
    this.#inSource.set(word, count);
    return count;
  }

  /** One sentence. */
  #gather(from: number, to: number): void {
    stopIfAbandoned();
    const { text, confidences, corrected } = this.#reviewed;
    const { typeIds, starts, ends } = text;
    for (let at = from; at < to; at++) {
      const type = typeIds[at];
      const word = this.#words[type];
      if (word === NONE || corrected[at]) continue;
      if (this.#ofTypes[type] === NONE) this.#ofTypes[type] = this.#raise(1);
      this.#note(this.#ofTypes[type], at, confidences[2 * at]);

      const next = at + 1 < to && !corrected[at + 1] ? this.#words[typeIds[at + 1]] : NONE;
      if (next === NONE || (starts[at + 1] > ends[at] && this.#reviewed.followsSpace(at + 1))) continue;
      const pair = word * this.#words.length + next;
      let number = this.#ofPairs.get(pair);
      if (number === undefined) this.#ofPairs.set(pair, (number = this.#raise(2)));
      this.#note(number, at, Math.max(confidences[2 * at + 1], confidences[2 * at + 3]));
    }
  }

  #raise(length: number): number {
    this.#lengths.push(length);
    this.#doubts.push(0);
    this.#leastDoubts.push(Infinity);
    this.#examples.push(NONE);
    return this.counts.push(0) - 1;
  }

  #note(number: number, position: number, confidence: number): void {
    const doubt = Math.log((1 - confidence + LEAST_CHANCE) / (confidence + LEAST_CHANCE));
    this.counts[number]++;
    this.#doubts[number] += doubt;
    if (doubt >= this.#leastDoubts[number]) return;
    this.#leastDoubts[number] = doubt;
    this.#examples[number] = position;
  }
}

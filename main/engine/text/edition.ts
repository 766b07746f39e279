// Moves places from one edition of a book to another. An edition is its sentences end to end, so neither white space
// between them nor where they are parted makes any difference.
import { bisectLeft, bisectRight, sum } from 'd3-array';
import { alignTexts, imagesOf, type Match, movedTo, withoutMarks } from './alignment.ts';
import type { BookOffset, Span, StringIndex } from './offsets.ts';
import type { Sentence } from './sentences.ts';

export type BareSentence = Pick<Sentence, 'start' | 'end' | 'text' | 'gaps'>;

export class Edition {
  readonly sentences: BareSentence[] = [];
  /** Without marks. */
  readonly text: string;
  /** Where each sentence starts in `text`, and where the last ends. */
  readonly #indexes: StringIndex[] = [0];
  readonly #starts: BookOffset[];

  constructor(sentences: Iterable<BareSentence>) {
    for (const { start, end, text, gaps } of sentences) {
      this.#indexes.push(this.#indexes[this.sentences.length] + text.length);
      this.sentences.push({ start, end, text, gaps });
    }
    this.#starts = this.sentences.map(({ start }) => start);
    this.text = this.sentences.map(({ text }) => withoutMarks(text)).join('');
  }

  /** Of the sentences that start in a span. */
  rangeOf({ start, end }: Span): Span<StringIndex> {
    const [from, to] = [start, end].map((offset) => this.#indexes[bisectLeft(this.#starts, offset)]);
    return { start: from, end: to };
  }

  /** The last that starts at or before an offset. */
  sentenceAround(offset: BookOffset): BareSentence {
    return this.sentences[bisectRight(this.#starts, offset) - 1];
  }

  /** The sentence that holds an index of `text`, and the index within it. */
  placeOf(index: StringIndex): { sentence: BareSentence; start: StringIndex } {
    const number = bisectRight(this.#indexes, index) - 1;
    return { sentence: this.sentences[number], start: index - this.#indexes[number] };
  }

  /** The run of sentences that lie mostly in a range. */
  spanOf({ start, end }: Span<StringIndex>): Span | undefined {
    const indexes = this.#indexes;
    const isOutside = (at: number): boolean =>
      2 * (Math.min(indexes[at + 1], end) - Math.max(indexes[at], start)) <= indexes[at + 1] - indexes[at];
    let [first, last] = [start, end - 1].map((index) => bisectRight(indexes, index) - 1);
    if (isOutside(first)) first++;
    if (first <= last && isOutside(last)) last--;
    return first <= last ? { start: this.sentences[first].start, end: this.sentences[last].end } : undefined;
  }
}

export class EditionMap {
  readonly from: Edition;
  readonly to: Edition;
  readonly #matches: Match[];

  constructor(from: Edition, to: Edition, matches = alignTexts(from.text, to.text)) {
    this.from = from;
    this.to = to;
    this.#matches = matches;
  }

  /** The share of the shorter edition that the other has too. */
  get shared(): number {
    return sum(this.#matches, ({ length }) => length) / Math.min(this.from.text.length, this.to.text.length);
  }

  reversed(): EditionMap {
    const matches = this.#matches.map(({ from, to, length }) => ({ from: to, to: from, length }));
    return new EditionMap(this.to, this.from, matches);
  }

  /** Where some characters of the sentence that starts at an offset now begin. By default, all of its characters. */
  place(sentence: BookOffset, within?: Span<StringIndex>): ReturnType<Edition['placeOf']> | undefined {
    const whole = this.from.rangeOf({ start: sentence, end: sentence + 1 });
    const range = within ? { start: whole.start + within.start, end: whole.start + within.end } : whole;
    const index = movedTo(this.#matches, range);
    return index === undefined ? undefined : this.to.placeOf(index);
  }

  /** What a passage has become, if most of it is left and is most of what stands there. */
  passage(span: Span): Span | undefined {
    const range = this.from.rangeOf(span);
    const images = imagesOf(this.#matches, range);
    if (images.length === 0) return undefined;
    const image = { start: images[0].start, end: images[images.length - 1].end };
    const kept = sum(images, ({ start, end }) => end - start);
    return 2 * kept > Math.max(range.end - range.start, image.end - image.start) ? this.to.spanOf(image) : undefined;
  }
}

// Gives what is counted, be it words, characters or tags, the same numbers in every book.
import type { TextStretch } from '../counting/stretches.ts';
import type { TaggedText, WordType } from '../counting/tagged-text.ts';
import { BREAK } from './ngrams.ts';

export interface Numbered {
  /** What it counts under. */
  key: string;
  written: string;
}

export class Numbering {
  /** By number, each as its commonest type writes it. */
  readonly entries: (Numbered & { count: number })[] = [];
  readonly #numbers = new Map<string, number>();
  readonly #ofTypes = new Map<TaggedText, number[][]>();
  readonly #itemsOf: (type: WordType) => Numbered[];

  /** `itemsOf` is not asked about punctuation. */
  constructor(itemsOf: (type: WordType) => Numbered[]) {
    this.#itemsOf = itemsOf;
  }

  /** By type id. Punctuation is a break. */
  #numbersIn(text: TaggedText): number[][] {
    const numbers =
      this.#ofTypes.get(text) ??
      text.types.map((type, id) =>
        type.punctuation ? [BREAK] : this.#itemsOf(type).map((item) => this.#numberOf(item, text.counts[id])),
      );
    this.#ofTypes.set(text, numbers);
    return numbers;
  }

  /** The items in order, with a break at each mark and after each run. */
  sequenceOf(stretches: TextStretch[]): Int32Array {
    let [items, length] = [new Int32Array(1024), 0];
    function add(item: number): void {
      if (length === items.length) {
        const full = items;
        (items = new Int32Array(2 * length)).set(full);
      }
      items[length++] = item;
    }
    for (const { text, runs } of stretches) {
      const numbers = this.#numbersIn(text);
      for (let run = 0; run < runs.from.length; run++) {
        for (let at = runs.from[run]; at < runs.to[run]; at++) for (const item of numbers[text.typeIds[at]]) add(item);
        add(BREAK);
      }
    }
    return items.subarray(0, length);
  }

  #numberOf({ key, written }: Numbered, count: number): number {
    const number = this.#numbers.get(key) ?? this.#numbers.set(key, this.#numbers.size).size - 1;
    if (count > (this.entries[number]?.count ?? -1)) this.entries[number] = { key, written, count };
    return number;
  }
}

// Gives what is counted, be it words, characters or tags, the same numbers in every book.
import { sum } from 'd3-array';
import type { TextStretch } from '../counting/stretches.ts';
import type { TaggedText, WordType } from '../counting/tagged-text.ts';
import { BREAK } from './ngrams.ts';

export interface Numbered {
  /** What it counts under. */
  key: string;
  written: string;
}

/** A type's items are `numbers` from its entry in `firsts` up to the next type's. Punctuation is a break. */
interface TypeNumbers {
  numbers: number[];
  firsts: number[];
}

export class Numbering {
  /** By number, each as its commonest type writes it. */
  readonly entries: (Numbered & { count: number })[] = [];
  readonly #numbers = new Map<string, number>();
  readonly #ofTypes = new Map<TaggedText, TypeNumbers>();
  readonly #itemsOf: (type: WordType) => Numbered[];

  /** `itemsOf` is not asked about punctuation. */
  constructor(itemsOf: (type: WordType) => Numbered[]) {
    this.#itemsOf = itemsOf;
  }

  /** The items in order, with a break at each mark and after each run. */
  sequenceOf(stretches: TextStretch[]): Int32Array {
    const items = new Int32Array(sum(stretches, (stretch) => this.#roomFor(stretch)));
    let length = 0;
    for (const { text, runs } of stretches) {
      const [{ numbers, firsts }, { typeIds }] = [this.#numbersIn(text), text];
      for (let run = 0; run < runs.from.length; run++) {
        for (let at = runs.from[run], to = runs.to[run]; at < to; at++) {
          const id = typeIds[at];
          for (let item = firsts[id]; item < firsts[id + 1]; item++) items[length++] = numbers[item];
        }
        items[length++] = BREAK;
      }
    }
    return items.subarray(0, length);
  }

  #roomFor({ text, runs, from, to }: TextStretch): number {
    const { firsts } = this.#numbersIn(text);
    let length = runs.from.length;
    for (let at = from; at < to; at++) length += firsts[text.typeIds[at] + 1] - firsts[text.typeIds[at]];
    return length;
  }

  #numbersIn(text: TaggedText): TypeNumbers {
    const known = this.#ofTypes.get(text);
    if (known) return known;
    const [numbers, firsts]: number[][] = [[], [0]];
    text.types.forEach((type, id) => {
      if (type.punctuation) numbers.push(BREAK);
      else for (const item of this.#itemsOf(type)) numbers.push(this.#numberOf(item, text.counts[id]));
      firsts.push(numbers.length);
    });
    this.#ofTypes.set(text, { numbers, firsts });
    return { numbers, firsts };
  }

  #numberOf({ key, written }: Numbered, count: number): number {
    const number = this.#numbers.get(key) ?? this.#numbers.set(key, this.#numbers.size).size - 1;
    if (count > (this.entries[number]?.count ?? -1)) this.entries[number] = { key, written, count };
    return number;
  }
}

// Puts hits in the pinyin order of their own words, or of those on one side.
import { max } from 'd3-array';
import type { Question } from '../../contract/calls/counts.ts';
import { countingSort } from '../../engine/counting/counting-sort.ts';
import { inPinyinOrder } from '../../engine/counting/pinyin-order.ts';
import type { TaggedText } from '../../engine/counting/tagged-text.ts';
import type { Hit } from './search.ts';

export type SortedBy = Exclude<Question<'concordance'>['order'], 'text'>;

/** The position of a word that hits are sorted by. */
type Key = (hit: Hit) => number;

const NO_WORD = -1;
const MOST_HIT_WORDS = 12;
const CONTEXT_STEPS = [0, 1, 2];

const LEFT = CONTEXT_STEPS.map(
  (step): Key =>
    ({ stretch, from }) =>
      from - step > stretch.from ? from - step - 1 : NO_WORD,
);
const RIGHT = CONTEXT_STEPS.map(
  (step): Key =>
    ({ stretch, to }) =>
      to + step < stretch.to ? to + step : NO_WORD,
);

function ownWords(hits: Hit[]): Key[] {
  const length = Math.min(MOST_HIT_WORDS, max(hits, ({ from, to }) => to - from) ?? 0);
  return Array.from(
    { length },
    (_, step): Key =>
      ({ from, to }) =>
        from + step < to ? from + step : NO_WORD,
  );
}

/** Hits that tie stay in order. Each pass keeps ties so, and therefore the last key goes first. */
export function sortHits(hits: Hit[], by: SortedBy): Hit[] {
  const keys = by === 'left' ? LEFT : by === 'right' ? RIGHT : [...ownWords(hits), ...RIGHT];
  const words = new SortedWords();
  const columns = keys.map((key) => words.columnOf(hits, key));
  const ranks = words.ranks();
  let order: Int32Array = new Int32Array(hits.length).map((_, at) => at);
  for (const column of columns.reverse()) order = countingSort(order, ranked(column, ranks), ranks.length);
  return hits.map((_, at) => hits[order[at]]);
}

function ranked(column: Int32Array, ranks: Int32Array): Int32Array {
  for (let at = 0; at < column.length; at++) column[at] = ranks[column[at]];
  return column;
}

/** Numbers words from 1 as they are met, alike in every text. 0 is no word. */
class SortedWords {
  readonly #numbers = new Map<string, number>();
  readonly #ofTypes = new Map<TaggedText, Int32Array>();

  columnOf(hits: Hit[], key: Key): Int32Array {
    const column = new Int32Array(hits.length);
    for (let at = 0; at < hits.length;) {
      const { text } = hits[at].stretch;
      const numbers = this.#ofTypes.get(text) ?? new Int32Array(text.types.length);
      this.#ofTypes.set(text, numbers);
      for (; at < hits.length && hits[at].stretch.text === text; at++) {
        const position = key(hits[at]);
        if (position === NO_WORD) continue;
        const type = text.typeIds[position];
        column[at] = numbers[type] ||= this.#numberOf(text.types[type].word);
      }
    }
    return column;
  }

  /** By number. */
  ranks(): Int32Array {
    const ranks = new Int32Array(this.#numbers.size + 1);
    inPinyinOrder([...this.#numbers.keys()]).forEach((word, rank) => (ranks[this.#numberOf(word)] = rank + 1));
    return ranks;
  }

  #numberOf(word: string): number {
    return this.#numbers.get(word) ?? this.#numbers.set(word, this.#numbers.size + 1).size;
  }
}

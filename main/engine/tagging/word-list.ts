import { bisectLeft } from 'd3-array';
import type { SymbolIndex } from '../text/offsets.ts';

/** Where a listed word occurs: symbols [start, end). */
export type Match = [start: SymbolIndex, end: SymbolIndex, ...rest: number[]];
/** The same, with the word's number in its list. */
export type WordMatch = [start: SymbolIndex, end: SymbolIndex, word: number];

/** Words in the model's view, sorted, and searched as a trie by narrowing a range. It takes no time to build. */
export class WordList {
  readonly words: readonly string[];
  /** Where the words from each first symbol on begin, kept once found: this is the widest search by far. */
  readonly #starts = new Map<number, number>();

  /** `words` must be distinct and in the order of `Array.prototype.sort`. */
  constructor(words: readonly string[]) {
    this.words = words;
  }

  static of(words: Iterable<string>): WordList {
    return new WordList([...new Set(words)].sort());
  }

  has(symbols: string): boolean {
    return this.numberOf(symbols) !== undefined;
  }

  numberOf(symbols: string): number | undefined {
    const number = bisectLeft(this.words, symbols);
    return this.words[number] === symbols ? number : undefined;
  }

  /** Every occurrence of every word, overlapping ones included. */
  matches(symbols: string): WordMatch[] {
    const found: WordMatch[] = [];
    for (let start = 0; start < symbols.length; start++) {
      let [low, high] = [0, this.words.length];
      for (let end = start + 1; end <= symbols.length; end++) {
        const [depth, code] = [end - 1 - start, symbols.charCodeAt(end - 1)];
        low = depth === 0 ? this.startOf(code) : this.firstFrom(low, high, depth, code);
        high = depth === 0 ? this.startOf(code + 1) : this.firstFrom(low, high, depth, code + 1);
        if (low === high) break;
        if (this.words[low].length === end - start) found.push([start, end, low]);
      }
    }
    return found;
  }

  private startOf(code: number): number {
    let start = this.#starts.get(code);
    if (start === undefined) this.#starts.set(code, (start = this.firstFrom(0, this.words.length, 0, code)));
    return start;
  }

  /** Among words [low, high), which agree up to `depth`, the first whose next symbol is `code` or later. */
  private firstFrom(low: number, high: number, depth: number, code: number): number {
    while (low < high) {
      const middle = (low + high) >> 1;
      const word = this.words[middle];
      if (word.length > depth && word.charCodeAt(depth) >= code) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}

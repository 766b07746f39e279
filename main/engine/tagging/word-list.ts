import { bisectLeft } from 'd3-array';
import type { SymbolIndex } from '../text/offsets.ts';

/** Where a listed word occurs: symbols [start, end). */
export type Match = [start: SymbolIndex, end: SymbolIndex, ...rest: number[]];
/** The same, with the word's number in its list. */
export type WordMatch = [start: SymbolIndex, end: SymbolIndex, word: number];

/** The words that have one first symbol: the number of the first, and each one's second symbol, or −1. */
interface Branch {
  first: number;
  seconds: Int32Array;
}

/** Words in the model's view, sorted, and searched as a trie by narrowing a range. It takes no time to build. */
export class WordList {
  readonly words: readonly string[];
  /** By first symbol, kept once found: these two searches are the widest by far. */
  readonly #branches = new Map<number, Branch>();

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
      const { first, seconds } = this.branchOf(symbols.charCodeAt(start));
      if (seconds.length > 0 && seconds[0] < 0) found.push([start, start + 1, first]);
      if (start + 1 === symbols.length) break;
      const second = symbols.charCodeAt(start + 1);
      let low = first + firstAtLeast(seconds, second);
      let high = first + firstAtLeast(seconds, second + 1);
      for (let end = start + 2; low < high; end++) {
        if (this.words[low].length === end - start) found.push([start, end, low]);
        if (end === symbols.length) break;
        low = this.firstFrom(low, high, end - start, symbols.charCodeAt(end));
        high = this.firstFrom(low, high, end - start, symbols.charCodeAt(end) + 1);
      }
    }
    return found;
  }

  private branchOf(code: number): Branch {
    let branch = this.#branches.get(code);
    if (branch) return branch;
    const [first, next] = [code, code + 1].map((each) => this.firstFrom(0, this.words.length, 0, each));
    const seconds = Int32Array.from(this.words.slice(first, next), (word) =>
      word.length > 1 ? word.charCodeAt(1) : -1,
    );
    this.#branches.set(code, (branch = { first, seconds }));
    return branch;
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

/** As d3's `bisectLeft`, which takes several times as long. */
function firstAtLeast(sorted: Int32Array, value: number): number {
  let low = 0;
  for (let high = sorted.length; low < high;) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

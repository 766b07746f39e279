import { bySymbol } from '../text/by-symbol.ts';
import { ADDRESS_SYMBOL, hasContent, WORD_SYMBOL } from '../text/view.ts';

const [UNKNOWN_LETTER, UNKNOWN_SIGN] = [0, 1];
const RESERVED = 2;

/** In the alphabet of a pretrained encoder, these stand for [CLS] and [SEP]. No view has them. */
export const MARKS = '\u0002\u0003';
export const [OPENING_MARK, CLOSING_MARK] = [RESERVED, RESERVED + 1];

/** The symbols for which a model has an embedding. */
export class Alphabet {
  readonly size: number;
  private readonly indices = new Map<string, number>();
  private readonly indexAt = bySymbol((symbol) => this.indexOf(symbol));

  constructor(symbols: string) {
    for (const symbol of symbols) this.indices.set(symbol, RESERVED + this.indices.size);
    this.size = RESERVED + this.indices.size;
  }

  /** Corpora have too few addresses to learn from, so one is read as an alphabetic word. */
  indexOf(symbol: string): number {
    return this.indices.get(symbol === ADDRESS_SYMBOL ? WORD_SYMBOL : symbol) ?? this.unknownIndexOf(symbol);
  }

  indicesOf(symbols: string): Int32Array {
    const indices = new Int32Array(symbols.length);
    for (let at = 0; at < symbols.length; at++) indices[at] = this.indexAt(symbols, at);
    return indices;
  }

  /** The index that this symbol would have if the model had never met it. */
  unknownIndexOf(symbol: string): number {
    return hasContent(symbol) ? UNKNOWN_LETTER : UNKNOWN_SIGN;
  }
}

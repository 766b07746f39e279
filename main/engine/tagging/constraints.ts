// What is certain about a sentence before the model reads it. Ruling these labels out costs no accuracy on a
// corpus, and keeps the model sensible on characters that no corpus has.
import { closesWord, opensWord, PLACES, placeOf, SINGLE, tagOf } from '../network/labels.ts';
import { ADDRESS_SYMBOL, hasContent, type View } from '../text/view.ts';

/** Signs that can be part of a word, as in 艾琳·沃克, 1/3, -5, C++ or ×××. */
const JOINERS = /[-·/%‰+&#×□'_~°℃]/;
/** These can too, but only beside a digit or a letter, as in 8:30 or Mr. */
const STOPS = /[.:∶]/;

/** Whether symbol t is punctuation or the like, and so a word by itself. */
function isSign(symbols: string, t: number): boolean {
  if (STOPS.test(symbols[t])) return !/\w/.test(symbols.charAt(t - 1) + symbols.charAt(t + 1));
  return !hasContent(symbols[t]) && !JOINERS.test(symbols[t]);
}

export class Constraints {
  private readonly isPunctuation: boolean[];
  private readonly hasPunctuation: boolean;

  constructor(tags: readonly string[], punctuationTags: readonly string[]) {
    this.isPunctuation = tags.map((tag) => punctuationTags.includes(tag));
    this.hasPunctuation = punctuationTags.length > 0 && punctuationTags.length < tags.length;
  }

  /** Sets to 0 the potentials, [n, L], of the labels that the view rules out. */
  apply({ symbols, starts, ends }: View, potentials: Float32Array): void {
    const size = PLACES * this.isPunctuation.length;
    for (let t = 0; t < symbols.length; t++) {
      const content = hasContent(symbols[t]);
      const sign = isSign(symbols, t);
      const alone = sign || symbols[t] === ADDRESS_SYMBOL;
      const [spaceBefore, spaceAfter] = [starts[t] > ends[t - 1], starts[t + 1] > ends[t]];
      for (let label = 0; label < size; label++) {
        const wrongTag = this.hasPunctuation && (this.isPunctuation[tagOf(label)] ? content : sign);
        const wrongPlace =
          (alone && placeOf(label) !== SINGLE) ||
          (spaceBefore && !opensWord(label)) ||
          (spaceAfter && !closesWord(label));
        if (wrongTag || wrongPlace) potentials[t * size + label] = 0;
      }
    }
  }
}

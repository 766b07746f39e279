// A book's words as columns of numbers, which is how they are counted and searched. A position is a word's number.
import { bisectRight } from 'd3-array';
import { cutter, type Excerpt } from '../text/excerpt.ts';
import type { BookOffset, Span, StringIndex } from '../text/offsets.ts';
import { withoutRadicals } from '../text/script.ts';
import type { TaggedWord, Token } from '../text/tokens.ts';
import { hasContent } from '../text/view.ts';
import { fromTraditional, spellingOf } from './spelling.ts';

export interface WordType extends TaggedWord {
  /** What it counts under in either script. */
  simplified: string;
  punctuation: boolean;
}

export interface TaggedText {
  types: WordType[];
  /** How often each type occurs. A correction may have left one at 0. */
  counts: Uint32Array;
  /** By position, with each word's offsets in the book. */
  typeIds: Uint32Array;
  starts: Uint32Array;
  ends: Uint32Array;
  /** By sentence: its offset, and the position of its first word. `firstWords` ends with the number of words. */
  sentenceStarts: Uint32Array;
  firstWords: Uint32Array;
}

/** Positions. `to` is exclusive. */
export interface WordRange {
  from: number;
  to: number;
}

export interface PlacedSentence<Word extends TaggedWord = TaggedWord> {
  start: BookOffset;
  words: (Word & Span)[];
}

export const typeAt = (text: TaggedText, position: number): WordType => text.types[text.typeIds[position]];

export function wordsIn(text: TaggedText, { from, to }: WordRange): TaggedWord[] {
  const words: TaggedWord[] = [];
  for (let at = from; at < to; at++) {
    const { word, tag } = typeAt(text, at);
    words.push({ word, tag });
  }
  return words;
}

export const spanOfWords = (text: TaggedText, { from, to }: WordRange): Span => ({
  start: text.starts[from],
  end: text.ends[to - 1],
});

export function sentenceStartAt(text: TaggedText, position: number): BookOffset {
  return text.sentenceStarts[bisectRight(text.firstWords, position) - 1];
}

/** A radical counts as the character that it shows. */
export function wordTypeOf({ word: written, tag }: TaggedWord, isTraditional: boolean): WordType {
  const word = withoutRadicals(written, isTraditional);
  return {
    word,
    tag,
    simplified: (isTraditional ? fromTraditional : spellingOf)(word),
    punctuation: !hasContent(word),
  };
}

/** Gives a sentence's tokens their offsets in the book. */
export function placeTokens<Word extends TaggedWord & Span<StringIndex>>(
  sentence: Excerpt,
  tokens: Word[],
): PlacedSentence<Omit<Word, keyof Span> & TaggedWord> {
  const cut = cutter(sentence);
  const words = tokens.map((token) => {
    const { start, end } = cut(token.start, token.end);
    return { ...token, start, end };
  });
  return { start: sentence.start, words };
}

/** What `withoutRadicals` gives, whichever script it was told of. Every index stays as it was. */
const inEitherScript = (text: string): string => withoutRadicals(text).replaceAll('戶', '户');

/** Finds all the words of a sentence in its text, and gives them as they are written there, with any radicals. */
export function wordsAsWritten(sentence: string, words: TaggedWord[]): (TaggedWord & Span<StringIndex>)[] {
  const hasRadicals = withoutRadicals(sentence) !== sentence;
  const text = hasRadicals ? inEitherScript(sentence) : sentence;
  let end = 0;
  return words.map(({ word, tag }) => {
    const start = text.indexOf(hasRadicals ? inEitherScript(word) : word, end);
    end = start + word.length;
    return { word: hasRadicals ? sentence.slice(start, end) : word, tag, start, end };
  });
}

/** There are two for each word: with its tag, and of its cut alone. */
export function withConfidences(words: (TaggedWord & Span<StringIndex>)[], confidences: ArrayLike<number>): Token[] {
  return words.map(({ word, tag, start, end }, at) => {
    return { word, tag, confidence: confidences[2 * at], cutConfidence: confidences[2 * at + 1], start, end };
  });
}

/** With room for so many words and sentences. */
export function blankText(types: WordType[], words: number, sentences: number): TaggedText {
  const [typeIds, starts, ends] = [words, words, words].map((length) => new Uint32Array(length));
  const [sentenceStarts, firstWords] = [new Uint32Array(sentences), new Uint32Array(sentences + 1).fill(words)];
  return { types, counts: new Uint32Array(types.length), typeIds, starts, ends, sentenceStarts, firstWords };
}

/** Gathers sentences, in order, that no index holds. */
export class TaggedTextBuilder {
  readonly #isTraditional: boolean;
  readonly #ids = new Map<string, number>();
  readonly #types: WordType[] = [];
  readonly #columns: Record<Exclude<keyof TaggedText, 'types'>, number[]> = {
    counts: [],
    typeIds: [],
    starts: [],
    ends: [],
    sentenceStarts: [],
    firstWords: [0],
  };

  constructor(isTraditional: boolean) {
    this.#isTraditional = isTraditional;
  }

  add({ start, words }: PlacedSentence): void {
    const { counts, typeIds, starts, ends, sentenceStarts, firstWords } = this.#columns;
    for (const word of words) {
      const key = `${word.tag} ${word.word}`;
      const id = this.#ids.get(key) ?? this.#types.push(wordTypeOf(word, this.#isTraditional)) - 1;
      this.#ids.set(key, id);
      counts[id] = (counts[id] ?? 0) + 1;
      typeIds.push(id);
      starts.push(word.start);
      ends.push(word.end);
    }
    sentenceStarts.push(start);
    firstWords.push(typeIds.length);
  }

  finish(): TaggedText {
    const { typeIds, sentenceStarts } = this.#columns;
    const text = blankText(this.#types, typeIds.length, sentenceStarts.length);
    for (const [name, values] of Object.entries(this.#columns))
      text[name as Exclude<keyof TaggedText, 'types'>].set(values);
    return text;
  }
}

// A text that may be too long to hold. It is searched through windows, and one that is held is a single window.
import type { OnProgress } from '../progress.ts';
import { countCodePoints } from './characters.ts';

export interface StreamedText {
  /** In UTF-16 units. */
  length: number;
  /** From its start, as often as it is asked. */
  pieces: (onProgress?: OnProgress) => Iterable<string>;
}

export type LongText = string | StreamedText;

/** A stretch of a text, `from` and `to` in `text`, with some of what stands around it. */
export interface TextWindow {
  text: string;
  /** The UTF-16 index of `text` in the whole. */
  start: number;
  from: number;
  to: number;
}

/** How far a pattern can see beyond its window's stretch, in UTF-16 units. An HTML tag may take 42,000. */
export const REACH = 2 ** 16;

export function wholeOf(text: string | Pick<StreamedText, 'pieces'>): string {
  return typeof text === 'string' ? text : [...text.pieces()].join('');
}

/** Their stretches make up the text, and part no character. */
export function* windowsOf(
  whole: string | Pick<StreamedText, 'pieces'>,
  onProgress?: OnProgress,
): Generator<TextWindow> {
  if (typeof whole === 'string') return yield { text: whole, start: 0, from: 0, to: whole.length };
  let [text, start, from] = ['', 0, 0];
  for (const piece of whole.pieces(onProgress)) {
    text += piece;
    if (text.length < from + 2 * REACH) continue;
    const to = characterEnd(text, text.length - REACH);
    yield { text, start, from, to };
    [text, start, from] = [text.slice(to - REACH), start + to - REACH, REACH];
  }
  yield { text, start, from, to: text.length };
}

/** The index itself, or the next if it lies inside a surrogate pair. */
export function characterEnd(text: string, index: number): number {
  return (text.codePointAt(index - 1) ?? 0) > 0xffff ? index + 1 : index;
}

/** Those of a global pattern that start in the window's stretch. */
export function* matchesIn({ text, from, to }: TextWindow, pattern: RegExp): Generator<RegExpExecArray> {
  const search = new RegExp(pattern);
  search.lastIndex = from;
  for (let match = search.exec(text); match && match.index < to; match = search.exec(text)) yield match;
}

export function countIn(window: TextWindow, pattern: RegExp): number {
  const matches = matchesIn(window, pattern);
  let count = 0;
  while (!matches.next().done) count++;
  return count;
}

export function charactersIn({ text, from, to }: TextWindow): number {
  return countCodePoints(text, from, to);
}

/** The same text, but not as a slice, which would keep in memory all that it was cut from. */
export const detached: <Value>(value: Value) => Value = structuredClone;

/** Up to this length, what is worked out from a text is kept for the next who needs it, and not worked out again. */
const MAX_KEPT_LENGTH = 4_000_000;

/** Parts of a text of this length, which can be gone through more than once. */
export function rereadable<Part>(length: number, read: () => Iterable<Part>): Iterable<Part> {
  return length <= MAX_KEPT_LENGTH ? [...read()] : { [Symbol.iterator]: () => read()[Symbol.iterator]() };
}

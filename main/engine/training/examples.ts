import { labelOf, roleIn, spansOf } from '../text/labels.ts';
import { hasContent } from '../text/view.ts';

/** A labelled sentence in the model's view. */
export interface Example {
  symbols: string;
  labels: Uint16Array;
}

/** A word in the model's view, and its tag's number. */
export type ViewedWord = [symbols: string, tag: number];

export function exampleOf(words: ViewedWord[]): Example {
  const labels = words.flatMap(([{ length }, tag]) =>
    Array.from({ length }, (_, at) => labelOf(tag, roleIn(at, length))),
  );
  return { symbols: words.map(([symbols]) => symbols).join(''), labels: Uint16Array.from(labels) };
}

export function entriesOf({ symbols, labels }: Example): ViewedWord[] {
  return spansOf(labels).map(({ start, end, tag }) => [symbols.slice(start, end), tag]);
}

/** Cuts a sentence into pieces that fit the window: after punctuation if that leaves half of it, else after a word. */
export function piecesOf(example: Example, window: number): Example[] {
  const { symbols, labels } = example;
  if (symbols.length <= window) return symbols ? [example] : [];
  const pieces: Example[] = [];
  let [start, wordEnd, clauseEnd] = [0, 0, 0];
  const cutAt = (end: number): void => {
    if (end > start) pieces.push({ symbols: symbols.slice(start, end), labels: labels.subarray(start, end) });
    start = end;
  };
  for (const word of spansOf(labels)) {
    while (word.end - start > window && start < wordEnd) cutAt(clauseEnd - start >= window / 2 ? clauseEnd : wordEnd);
    if (word.end - start > window) {
      pieces.push(exampleOf([[symbols.slice(start, start + window), word.tag]])); // as much of the word as fits
      start = word.end;
    }
    wordEnd = word.end;
    if (!hasContent(symbols.slice(word.start, word.end))) clauseEnd = word.end;
  }
  cutAt(symbols.length);
  return pieces;
}

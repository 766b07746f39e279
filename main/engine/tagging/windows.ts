import type { Span, SymbolIndex } from '../text/offsets.ts';

/** The encoder reads [start, end), and its results are used for [keepStart, keepEnd). */
export interface Window extends Span<SymbolIndex> {
  keepStart: SymbolIndex;
  keepEnd: SymbolIndex;
}

/** The context that a character has on each side, at least, when its sentence is read in parts. */
const MARGIN = 8;

/** Overlapping windows over a sentence. It is decoded whole afterwards, so a word can straddle two of them. */
export function windowsOver(length: number, size: number): Window[] {
  const windows: Window[] = [];
  for (let keepStart = 0; keepStart < length;) {
    const start = Math.max(keepStart - MARGIN, 0);
    const end = Math.min(start + size, length);
    const keepEnd = end === length ? end : end - MARGIN;
    windows.push({ start, end, keepStart, keepEnd });
    keepStart = keepEnd;
  }
  return windows;
}

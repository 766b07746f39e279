// A label joins a character's role in its word (B, M, E or S) with the word's tag: label = 4 × tag + role.
import type { Span, SymbolIndex } from './offsets.ts';

export const [BEGIN, MIDDLE, END, SINGLE] = [0, 1, 2, 3];
export const ROLES = 4;

export const labelOf = (tag: number, role: number): number => ROLES * tag + role;
export const tagOf = (label: number): number => label >> 2;
export const roleOf = (label: number): number => label & 3;
export const opensWord = (label: number): boolean => roleOf(label) === BEGIN || roleOf(label) === SINGLE;
export const closesWord = (label: number): boolean => roleOf(label) === END || roleOf(label) === SINGLE;

/** The role of a word's character number `at`. */
export function roleIn(at: number, length: number): number {
  if (length === 1) return SINGLE;
  return at === 0 ? BEGIN : at === length - 1 ? END : MIDDLE;
}

export function mayFollow(previous: number, next: number): boolean {
  return closesWord(previous) ? opensWord(next) : !opensWord(next) && tagOf(next) === tagOf(previous);
}

/** [from, to]: 1 where the transition is legal, else 0. */
export function legalTransitions(labels: number): Float32Array {
  return Float32Array.from({ length: labels * labels }, (_, i) =>
    Number(mayFollow(Math.floor(i / labels), i % labels)),
  );
}

export interface WordSpan extends Span<SymbolIndex> {
  tag: number;
}

/** The words of a legal sequence of labels. */
export function spansOf(labels: ArrayLike<number>): WordSpan[] {
  const spans: WordSpan[] = [];
  for (let start = 0, at = 0; at < labels.length; at++) {
    if (!closesWord(labels[at])) continue;
    spans.push({ start, end: at + 1, tag: tagOf(labels[at]) });
    start = at + 1;
  }
  return spans;
}

// What both syntaxes are read into.
import type { WordType } from '../tagged-text.ts';
import type { Term } from '../terms.ts';
import type { WordTest } from '../vocabulary.ts';
import type { ShapeName } from './shape-names.ts';

export type PatternNode =
  | { kind: 'word'; test: WordTest }
  | { kind: 'shape'; shape: ShapeName }
  | { kind: 'sequence' | 'choice'; parts: PatternNode[] }
  | { kind: 'repeat'; part: PatternNode; min: number; max: number }
  | { kind: 'slot'; part: PatternNode; slot: number };

/** A part of a hit that can be asked for. */
export interface Slot {
  typed: string;
  label?: string;
}

/** On the words of two slots, which may be one and the same. It fails if either has no word. */
export interface Condition {
  slots: [number, number];
  holds: (first: WordType, second: WordType) => boolean;
  /** Given if it holds just when the two words are the same by this. */
  sameValue?: (type: WordType) => string;
}

export interface Pattern {
  root: PatternNode;
  /** Each term or outermost element, and any labels within groups, in the order in which they begin. */
  slots: Slot[];
  conditions?: Condition[];
  /** No word of a hit may end a clause. */
  withinClause?: boolean;
  opensSentence?: boolean;
  closesSentence?: boolean;
  /** Those of the simple syntax. */
  terms?: Term[];
  /** It is just its terms, one word each. */
  isPlain?: boolean;
  /** The word class of a tag, where a taught standard may have classes of its own. */
  uposOf?: (tag: string) => string;
}

export const ANY_WORD: WordTest = () => true;

/** `{2}`, `{1,3}`, `{1,}` or `{,3}`, also in the signs of a Chinese keyboard. */
export const BOUNDS = String.raw`[{｛]\s*(?:\d+|\d*\s*[,，]\s*\d*)\s*[}｝]`;

export function boundsOf(typed: string): { min: number; max: number } {
  const [min, max = min] = typed.slice(1, -1).split(/[,，]/);
  return { min: Number(min), max: max.trim() ? Number(max) : Infinity };
}

/** The tests of its words, in the order in which they were typed. */
export function testsIn(node: PatternNode): WordTest[] {
  if (node.kind === 'shape') return [];
  return node.kind === 'word' ? [node.test] : 'parts' in node ? node.parts.flatMap(testsIn) : testsIn(node.part);
}

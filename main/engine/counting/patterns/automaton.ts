// A pattern as a position automaton: each state takes one word, and lists the states that may take the next.
import { patternProblems } from '../../errors/patterns.ts';
import type { WordTest } from '../vocabulary.ts';
import { ANY_WORD, type PatternNode } from './pattern.ts';
import type { ShapeName } from './shape-names.ts';
import { MOST_WORDS_IN_SHAPE } from './shapes.ts';

export interface State {
  test: WordTest;
  /** A shape must begin at its word, and touch just so many. */
  shape: { name: ShapeName; words: number } | undefined;
  /** Those that its word is in. */
  slots: number[];
  /** The preferred first: a repetition takes as few words as it can. */
  follow: number[];
}

export interface Automaton {
  states: State[];
  first: number[];
  /** The words and shapes that every match has. */
  required: PatternNode[];
}

/** In `follow`, the match may end here. */
export const ACCEPT = -1;

/** Once repetitions are written out. */
const MAX_PARTS = 1000;

export function automatonOf(root: PatternNode): Automaton {
  const states: State[] = [];
  let parts = 0;

  /** Returns the states that may take the first word of `node` and then `next`. */
  function build(node: PatternNode, next: number[], slots: number[]): number[] {
    if (++parts > MAX_PARTS) throw patternProblems.patternTooLarge(MAX_PARTS);
    switch (node.kind) {
      case 'word':
        return [states.push({ test: node.test, shape: undefined, slots, follow: next }) - 1];
      case 'shape':
        return buildShape(node.shape, next, slots);
      case 'slot':
        return build(node.part, next, [...slots, node.slot]);
      case 'sequence':
        return node.parts.reduceRight((rest, part) => build(part, rest, slots), next);
      case 'choice':
        return union(...node.parts.map((part) => build(part, next, slots)));
      case 'repeat': {
        const { part, min, max } = node;
        let rest = max === Infinity ? buildLoop(part, next, slots) : next;
        for (let copy = min; copy < max && max < Infinity; copy++) rest = union(next, build(part, rest, slots));
        for (let copy = 0; copy < min; copy++) rest = build(part, rest, slots);
        return rest;
      }
    }
  }

  /** What follows the part includes its own first states, so a mark stands in until they are known. */
  function buildLoop(part: PatternNode, next: number[], slots: number[]): number[] {
    const [mark, before] = [ACCEPT - parts, states.length];
    const entry = union(next, build(part, [mark], slots)).filter((state) => state !== mark);
    for (const state of states.slice(before)) {
      if (state.follow.includes(mark)) state.follow = union(state.follow.flatMap((id) => (id === mark ? entry : id)));
    }
    return entry;
  }

  function buildShape(name: ShapeName, next: number[], slots: number[]): number[] {
    let follow = next;
    return Array.from({ length: MOST_WORDS_IN_SHAPE }, (_, after) => {
      if (after > 0) follow = build({ kind: 'word', test: ANY_WORD }, follow, slots);
      return states.push({ test: ANY_WORD, shape: { name, words: after + 1 }, slots, follow }) - 1;
    });
  }

  const first = build(root, [ACCEPT], []).filter((state) => state !== ACCEPT);
  if (first.length === 0) throw patternProblems.patternWithoutWords();
  return { states, first, required: requiredIn(root) };
}

const union = (...lists: number[][]): number[] => [...new Set(lists.flat())];

function requiredIn(node: PatternNode): PatternNode[] {
  if (node.kind === 'word' || node.kind === 'shape') return [node];
  if (node.kind === 'sequence') return node.parts.flatMap(requiredIn);
  return node.kind === 'slot' || (node.kind === 'repeat' && node.min > 0) ? requiredIn(node.part) : [];
}

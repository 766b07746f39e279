// Runs a pattern's automaton over one text. All the ways of matching advance together, a word at a time, so none is
// tried twice, and the first to end is the shortest match.
import { least } from 'd3-array';
import { stopIfAbandoned } from '../../abandonment.ts';
import { patternProblems } from '../../errors/patterns.ts';
import { endsClause } from '../clauses.ts';
import type { Runs } from '../stretches.ts';
import { sentenceStartAt, type TaggedText, type WordRange } from '../tagged-text.ts';
import type { WordTest } from '../vocabulary.ts';
import { ACCEPT, type Automaton, type State } from './automaton.ts';
import type { Condition, Pattern } from './pattern.ts';
import { type Recurrence, recurrencesOf } from './recurrence.ts';
import type { ShapeName } from './shape-names.ts';
import { findShapes } from './shapes.ts';
import { TypeMask } from './type-mask.ts';

/** The steps that a search has left. It earns some with each word, so its time can grow only as the text does. */
export interface Budget {
  steps: number;
}

export const FIRST_STEPS = 30_000_000;
const STEPS_A_WORD = 100;
/** From one starting word. */
const MAX_THREADS = 1_000_000;
const NONE = -1;

export class Matcher {
  readonly #text: TaggedText;
  readonly #pattern: Pattern;
  readonly #states: State[];
  readonly #first: number[];
  readonly #budget: Budget;
  /** By state. */
  readonly #takes: TypeMask[];
  readonly #opens: TypeMask;
  /** The rarest types of which a match needs one, and any shape that it needs. */
  readonly #needed: TypeMask;
  readonly #neededShape: ShapeName | undefined;
  /** The slots that conditions read, and for each state those of them that it fills, by their place in that list. */
  readonly #read: number[];
  readonly #fills: number[][];
  readonly #conditions: Condition[];
  /** By state. */
  readonly #recurrences: (Recurrence | undefined)[];

  // A thread is one way of matching so far: its state, the thread before it, and the type in each slot that is read.
  readonly #stateOf: number[] = [];
  readonly #parentOf: number[] = [];
  readonly #bound: number[] = [];
  /** Threads of one word and state are chained, from `#latest` of the state through `#rivalOf`. */
  readonly #rivalOf: number[] = [];
  readonly #latest: Int32Array;
  #threads = 0;
  #winner = NONE;
  #run: WordRange = { from: 0, to: 0 };
  readonly #shapes = new Map<ShapeName, { run: WordRange; found: Map<number, number> }>();

  constructor(text: TaggedText, pattern: Pattern, { states, first, required }: Automaton, budget: Budget) {
    [this.#text, this.#pattern, this.#states, this.#first, this.#budget] = [text, pattern, states, first, budget];
    const maskOf = maskMaker(text, pattern);
    this.#takes = states.map(({ test }) => maskOf(test));
    const opening = [...new Set(first.map((state) => states[state].test))];
    this.#opens = maskOf(opening.length > 1 ? (type) => opening.some((test) => test(type)) : opening[0]);
    const needed = [this.#opens, ...required.flatMap((node) => (node.kind === 'word' ? maskOf(node.test) : []))];
    this.#needed = least(needed, (mask) => mask.estimate()) as TypeMask;
    this.#neededShape = required.find((node) => node.kind === 'shape')?.shape;
    const conditions = pattern.conditions ?? [];
    const read = (this.#read = [...new Set(conditions.flatMap(({ slots }) => slots))]);
    this.#conditions = conditions.map(({ slots: [a, b], holds }) => ({
      slots: [read.indexOf(a), read.indexOf(b)],
      holds,
    }));
    this.#fills = states.map(({ slots }) => slots.map((slot) => read.indexOf(slot)).filter((at) => at >= 0));
    this.#recurrences = recurrencesOf(text, states, conditions);
    this.#latest = new Int32Array(states.length);
  }

  /** Reports the shortest match from each word, in order, until `onHit` returns false. Returns false if it did. */
  scan(runs: Runs, onHit: (from: number, to: number) => unknown): boolean {
    const { typeIds } = this.#text;
    for (let run = 0; run < runs.from.length; run++) {
      stopIfAbandoned();
      const from = runs.from[run];
      const last = this.#needed.lastIn(from, runs.to[run]);
      if (last < from) continue;
      this.#enter({ from, to: runs.to[run] });
      if (this.#neededShape && this.#shapesInRun(this.#neededShape).size === 0) continue;
      for (let start = from; start <= last; start++) {
        const end = this.#opens.has(typeIds[start]) ? this.#matchFrom(start) : NONE;
        if (end !== NONE && onHit(start, end) === false) return false;
      }
    }
    return true;
  }

  /** The words in each slot of the hit that starts at a word of a run. */
  slotsFrom(start: number, run: WordRange): (WordRange | undefined)[] {
    this.#enter(run);
    const ranges = this.#pattern.slots.map((): WordRange | undefined => undefined);
    let position = this.#matchFrom(start);
    for (let thread = position === NONE ? NONE : this.#winner; thread !== NONE; thread = this.#parentOf[thread]) {
      position--;
      for (const slot of this.#states[this.#stateOf[thread]].slots) {
        const range = (ranges[slot] ??= { from: position, to: position + 1 });
        // A label that a group repeats keeps its last words.
        if (range.from === position + 1) range.from = position;
      }
    }
    return ranges;
  }

  #enter(run: WordRange): void {
    this.#run = run;
    this.#budget.steps += STEPS_A_WORD * (run.to - run.from);
  }

  /** Returns where the shortest match ends. */
  #matchFrom(start: number): number {
    if (this.#pattern.opensSentence && !this.#isSentenceEdge(start)) return NONE;
    this.#threads = 0;
    this.#advance(NONE, this.#first, start, 0);
    for (let position = start + 1, oldest = 0; oldest < this.#threads; position++) {
      const newest = this.#threads;
      for (let thread = oldest; thread < newest; thread++) {
        if (this.#advance(thread, this.#states[this.#stateOf[thread]].follow, position, newest)) return position;
      }
      oldest = newest;
    }
    return NONE;
  }

  /** Gives a thread the word at a position, whose threads are numbered from `newest`. Returns true if it ends first. */
  #advance(thread: number, follow: number[], position: number, newest: number): boolean {
    if ((this.#budget.steps -= follow.length) < 0 || this.#threads > MAX_THREADS)
      throw patternProblems.patternTooSlow();
    const type = position < this.#run.to ? this.#text.typeIds[position] : NONE;
    for (const state of follow) {
      if (state === ACCEPT) {
        if (!this.#mayEnd(thread, position)) continue;
        this.#winner = thread;
        return true;
      }
      if (type === NONE || !this.#takes[state].has(type)) continue;
      if (this.#recurrences[state]?.holdsAt(position, this.#run.to) === false) continue;
      const { shape } = this.#states[state];
      if (!shape || this.#shapesInRun(shape.name).get(position) === shape.words) this.#add(state, thread, type, newest);
    }
    return false;
  }

  /** Unless the word has a thread already with this state and these types in its slots. */
  #add(state: number, parent: number, type: number, newest: number): void {
    const thread = this.#threads;
    const bound = this.#bound;
    const width = this.#read.length;
    for (let at = 0; at < width; at++) bound[thread * width + at] = parent === NONE ? NONE : bound[parent * width + at];
    if (width > 0) for (const at of this.#fills[state]) bound[thread * width + at] = type;
    const latest = this.#latest[state];
    const rivals = latest >= newest && latest < thread && this.#stateOf[latest] === state ? latest : NONE;
    for (let rival = rivals; rival !== NONE; rival = this.#rivalOf[rival]) {
      this.#budget.steps--;
      let same = 0;
      while (same < width && bound[rival * width + same] === bound[thread * width + same]) same++;
      if (same === width) return;
    }
    this.#stateOf[thread] = state;
    this.#parentOf[thread] = parent;
    this.#rivalOf[thread] = rivals;
    this.#latest[state] = this.#threads++;
  }

  #mayEnd(thread: number, position: number): boolean {
    const { types } = this.#text;
    const base = thread * this.#read.length;
    for (const { slots, holds } of this.#conditions) {
      const first = this.#bound[base + slots[0]];
      const second = this.#bound[base + slots[1]];
      if (first === NONE || second === NONE || !holds(types[first], types[second])) return false;
    }
    return !this.#pattern.closesSentence || this.#isSentenceEdge(position);
  }

  /** A run may begin or end within its sentence. */
  #isSentenceEdge(position: number): boolean {
    const text = this.#text;
    if (position !== this.#run.from && position !== this.#run.to) return false;
    if (position === 0 || position === text.typeIds.length) return true;
    return sentenceStartAt(text, position - 1) !== sentenceStartAt(text, position);
  }

  #shapesInRun(name: ShapeName): Map<number, number> {
    let known = this.#shapes.get(name);
    if (known?.run !== this.#run) {
      known = { run: this.#run, found: findShapes(name, this.#text, this.#run, this.#pattern.uposOf) };
      this.#shapes.set(name, known);
    }
    return known.found;
  }
}

function maskMaker(text: TaggedText, { withinClause }: Pattern): (test: WordTest) => TypeMask {
  const masks = new Map<WordTest, TypeMask>();
  return (test) => {
    const inClause: WordTest = (type) => test(type) && !(type.punctuation && endsClause(type.word));
    if (!masks.has(test)) masks.set(test, new TypeMask(text, withinClause ? inClause : test));
    return masks.get(test) as TypeMask;
  };
}

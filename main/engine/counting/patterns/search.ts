import { countProblems } from '../../errors/counts.ts';
import { patternProblems } from '../../errors/patterns.ts';
import { runAround, type TextStretch } from '../stretches.ts';
import type { TaggedText, WordRange } from '../tagged-text.ts';
import { splitSearch } from '../terms.ts';
import type { Vocabulary } from '../vocabulary.ts';
import { type Automaton, automatonOf } from './automaton.ts';
import { parseCql } from './cql.ts';
import { FIRST_STEPS, Matcher } from './matcher.ts';
import type { Pattern, Slot } from './pattern.ts';
import { parseSimple } from './simple.ts';

const MAX_PATTERN_LENGTH = 500;
/** A bracket or a quotation mark that no backslash makes plain. */
const SIGN_OF_CQL = /^(?:\\.|[^\\])*[["［＂“]|^'.+'$/su;

/** A pattern, ready to be looked for. From each word it finds the shortest match, within a run. */
export class Search {
  readonly pattern: Pattern;
  readonly slots: Slot[];
  readonly #automaton: Automaton;
  readonly #budget = { steps: FIRST_STEPS };
  readonly #matchers = new WeakMap<TaggedText, Matcher>();

  constructor(pattern: Pattern) {
    this.pattern = pattern;
    this.slots = pattern.slots;
    this.#automaton = automatonOf(pattern.root);
  }

  /** Reports hits in order, until `onHit` returns false. Returns false if it did. */
  scan({ text, runs }: TextStretch, onHit: (from: number, to: number) => unknown): boolean {
    return this.#matcherOf(text).scan(runs, onHit);
  }

  /** Beside `slots`. One that took no word is undefined. */
  slotsOf(stretch: TextStretch, hit: WordRange): (WordRange | undefined)[] {
    return this.#matcherOf(stretch.text).slotsFrom(hit.from, runAround(stretch, hit.from));
  }

  #matcherOf(text: TaggedText): Matcher {
    const matcher = this.#matchers.get(text) ?? new Matcher(text, this.pattern, this.#automaton, this.#budget);
    this.#matchers.set(text, matcher);
    return matcher;
  }
}

/** It is CQL if it has brackets or quotation marks that are not words of the text. */
export function parseSearch(typed: string, vocabulary: Vocabulary): Search {
  if (typed.length > MAX_PATTERN_LENGTH) throw patternProblems.patternTooLong(MAX_PATTERN_LENGTH);
  const terms = splitSearch(typed);
  if (terms.length === 0) throw countProblems.searchEmpty();
  const isCql = terms.some((term) => SIGN_OF_CQL.test(term) && !vocabulary.tryParse(term));
  const pattern = (isCql ? parseCql : parseSimple)(typed, vocabulary);
  return new Search({ ...pattern, uposOf: (tag) => vocabulary.uposOf(tag) });
}

// CQL as Sketch Engine and the Corpus Workbench write it: words in a row, groups, repetition, labels and conditions.
import { patternProblems } from '../../errors/patterns.ts';
import type { Problem } from '../../errors/problem.ts';
import type { WordType } from '../tagged-text.ts';
import type { Vocabulary } from '../vocabulary.ts';
import { type Attribute, QUOTE, readAttribute, readComparison, readOperator, readWord } from './cql-words.ts';
import { BOUNDS, boundsOf, type Condition, type Pattern, type PatternNode, type Slot } from './pattern.ts';
import { Scanner } from './scanner.ts';
import { SHAPE_NAMES } from './shape-names.ts';

const REPETITION = new RegExp(`^(?:[?*+？＊＋]|${BOUNDS})`);
const SHORT_BOUNDS: Partial<Record<string, string>> = { '?': '{0,1}', '*': '{0,}', '+': '{1,}' };
/** The Workbench's @ marks a word as the target. */
const LABEL = /^(?:([\p{L}\p{N}_]+)\s*[:：](?!:)|@)/u;
const SHAPE = new RegExp(`^<(${SHAPE_NAMES.join('|')})>`);
const AFTER_SEQUENCE = /^(?:[|｜)）&＆;]|::|within\b|<\/s>|$)/;
const UNSUPPORTED = /^(?:!?\s*(?:containing|within|meet|union|MU|TAB|ws|term|cut|expand|sort|f)\b|<[^<>]*>|~)/;

export function parseCql(search: string, vocabulary: Vocabulary): Pattern {
  return new CqlReader(search, vocabulary).read();
}

class CqlReader {
  readonly #scanner: Scanner;
  readonly #vocabulary: Vocabulary;
  readonly #slots: Slot[] = [];
  readonly #conditions: Condition[] = [];
  /** Slots that may hold more than one word. */
  readonly #wide = new Set<number>();

  constructor(search: string, vocabulary: Vocabulary) {
    this.#scanner = new Scanner(search);
    this.#vocabulary = vocabulary;
  }

  read(): Pattern {
    const scanner = this.#scanner;
    const opensSentence = scanner.take(/^<s>/) !== null;
    const root = this.#readChoice(this.#isAllInBrackets() ? -1 : 0);
    const closesSentence = scanner.take(/^<\/s>/) !== null;
    if ((opensSentence || closesSentence) && root.kind === 'choice') {
      throw patternProblems.bracketsNeeded({ ...scanner.spot, at: scanner.search.search(/<\/?s>/) });
    }
    let withinClause = false;
    this.#readConditions();
    while (scanner.take(/^within\b/)) {
      const [, bare, inAngles] = scanner.take(/^(?:(s|clause)\b|<(s|clause)\s*\/?>)/) ?? [];
      if (!bare && !inAngles) throw patternProblems.signExpected(scanner.spot, ['<s/>', '<clause/>']);
      withinClause ||= (bare ?? inAngles) === 'clause';
      this.#readConditions();
    }
    if (!scanner.take(/^;?\s*$/)) throw this.#unexpected();
    return { root, slots: this.#slots, conditions: this.#conditions, withinClause, opensSentence, closesSentence };
  }

  /** As in (1:[] 2:[]) & 1.word = 2.word. The brackets then make no slot, and may hold the conditions. */
  #isAllInBrackets(): boolean {
    const signs = this.#scanner.search.slice(this.#scanner.spot.at).replace(/"(?:\\.|[^\\"])*"/gs, '""');
    let [depth, at] = [0, 0];
    do depth += Number(signs[at] === '(') - Number(signs[at] === ')');
    while (++at < signs.length && depth > 0);
    return signs.startsWith('(') && /^\s*(?:[&;]|::|within\b|<\/s>|$)/.test(signs.slice(at));
  }

  #readChoice(depth: number): PatternNode {
    const parts = [this.#readSequence(depth)];
    while (this.#scanner.take(/^[|｜]/)) parts.push(this.#readSequence(depth));
    return parts.length > 1 ? { kind: 'choice', parts } : parts[0];
  }

  #readSequence(depth: number): PatternNode {
    const parts = [this.#readElement(depth)];
    while (!this.#scanner.peek(AFTER_SEQUENCE)) parts.push(this.#readElement(depth));
    return { kind: 'sequence', parts };
  }

  #readElement(depth: number): PatternNode {
    const scanner = this.#scanner;
    const { spot } = scanner;
    const labelled = scanner.take(LABEL);
    const label = labelled ? (labelled[1] ?? '@') : undefined;
    // Alternatives may share a label, and so a slot.
    const shared = this.#slots.findIndex((each) => label !== undefined && each.label === label);
    const isSlot = depth === 0 || label !== undefined;
    const slot = isSlot && shared < 0 ? this.#slots.push({ typed: '', ...(label && { label }) }) - 1 : shared;
    const part = this.#readRepetition(this.#readAtom(depth));
    if (!isSlot) return part;
    this.#slots[slot].typed ||= scanner.since(spot);
    if (mostWords(part) > 1) this.#wide.add(slot);
    return { kind: 'slot', part, slot };
  }

  #readAtom(depth: number): PatternNode {
    const scanner = this.#scanner;
    const test = readWord(scanner, this.#vocabulary);
    if (test) return { kind: 'word', test };
    const named = scanner.take(SHAPE)?.[1];
    const shape = SHAPE_NAMES.find((name) => name === named);
    if (shape) return { kind: 'shape', shape };
    if (!scanner.take(/^[(（]/)) throw this.#unexpected();
    const group = this.#readChoice(depth + 1);
    if (depth < 0) this.#readConditions();
    if (!scanner.take(/^[)）]/)) throw patternProblems.signExpected(scanner.spot, [')']);
    return group;
  }

  #readRepetition(part: PatternNode): PatternNode {
    const { spot } = this.#scanner;
    const typed = this.#scanner.take(REPETITION)?.[0].normalize('NFKC');
    if (!typed) return part;
    const { min, max } = boundsOf(SHORT_BOUNDS[typed] ?? typed);
    if (min > max) throw patternProblems.boundsReversed(spot);
    return { kind: 'repeat', part, min, max };
  }

  #readConditions(): void {
    const scanner = this.#scanner;
    while (scanner.take(/^(?:[&＆]|::)/)) {
      const isBracketed = scanner.take(/^\(/);
      this.#conditions.push(this.#readCondition());
      if (isBracketed && !scanner.take(/^\)/)) throw patternProblems.signExpected(scanner.spot, [')']);
    }
  }

  #readCondition(): Condition {
    const scanner = this.#scanner;
    const [slot, attribute] = this.#readReference();
    const operator = readOperator(scanner);
    if (scanner.peek(QUOTE)) {
      return { slots: [slot, slot], holds: remembered(readComparison(scanner, this.#vocabulary, attribute, operator)) };
    }
    const { spot } = scanner;
    const [other, otherAttribute] = this.#readReference();
    if (otherAttribute !== attribute) throw patternProblems.attributesDiffer(spot);
    const valueOf = (type: WordType): string =>
      attribute === 'word'
        ? this.#vocabulary.formOf(type)
        : attribute === 'tag'
          ? type.tag
          : this.#vocabulary.uposOf(type.tag);
    const sameValue = operator.isNegated ? undefined : valueOf;
    return { slots: [slot, other], holds: (a, b) => (valueOf(a) === valueOf(b)) !== operator.isNegated, sameValue };
  }

  #readReference(): [slot: number, attribute: Attribute] {
    const { spot } = this.#scanner;
    const label = this.#scanner.take(/^([\p{L}\p{N}_]+)\./u)?.[1];
    if (!label) throw patternProblems.conditionExpected(spot);
    const slot = this.#slots.findIndex((each) => each.label === label);
    if (slot < 0) throw patternProblems.labelUnknown(spot, label);
    if (this.#wide.has(slot)) throw patternProblems.labelOnSeveralWords(spot, label);
    return [slot, readAttribute(this.#scanner)];
  }

  #unexpected(): Problem {
    const { spot } = this.#scanner;
    const feature = this.#scanner.peek(UNSUPPORTED)?.[0];
    return feature ? patternProblems.cqlUnsupported(spot, feature) : patternProblems.wordExpected(spot);
  }
}

function mostWords(node: PatternNode): number {
  switch (node.kind) {
    case 'word':
      return 1;
    case 'shape':
      return Infinity;
    case 'slot':
      return mostWords(node.part);
    case 'repeat':
      return node.max && node.max * mostWords(node.part);
    case 'sequence':
      return node.parts.reduce((sum, part) => sum + mostWords(part), 0);
    case 'choice':
      return Math.max(...node.parts.map(mostWords));
  }
}

/** A condition is asked of every way of matching, and a regular expression is too dear for that. */
function remembered(test: (type: WordType) => boolean): (type: WordType) => boolean {
  const answers = new Map<WordType, boolean>();
  return (type) => answers.get(type) ?? (answers.set(type, test(type)).get(type) as boolean);
}

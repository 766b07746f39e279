// The part of CQL that describes one word: what stands between square brackets, or in bare quotation marks.
import { patternProblems } from '../../errors/patterns.ts';
import { withoutRadicals } from '../../text/script.ts';
import type { Vocabulary, WordTest } from '../vocabulary.ts';
import { compileExpression, wordsOfExpression } from './expressions.ts';
import { ANY_WORD } from './pattern.ts';
import type { Scanner } from './scanner.ts';

const ATTRIBUTES = ['word', 'tag', 'upos'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const QUOTE = /^["“”＂']/;
const QUOTED = /^(?:"((?:\\.|[^\\"])*)"|'((?:\\.|[^\\'])*)'|[“”＂]((?:\\.|[^\\“”＂])*)[“”＂])/su;

/** Returns nothing if no word is described here. */
export function readWord(scanner: Scanner, vocabulary: Vocabulary): WordTest | undefined {
  if (scanner.peek(QUOTE)) return readValue(scanner, vocabulary, 'word', false);
  if (!scanner.take(/^[[［]/)) return undefined;
  if (scanner.take(/^[\]］]/)) return ANY_WORD;

  function readList(sign: RegExp, read: () => WordTest): WordTest[] {
    const tests = [read()];
    while (scanner.take(sign)) tests.push(read());
    return tests;
  }
  function readAny(): WordTest {
    const tests = readList(/^[|｜]/, readAll);
    return (type) => tests.some((test) => test(type));
  }
  function readAll(): WordTest {
    const tests = readList(/^[&＆]/, readOne);
    return (type) => tests.every((test) => test(type));
  }
  function readOne(): WordTest {
    if (scanner.take(/^[!！]/)) return not(readOne());
    if (!scanner.take(/^[(（]/)) return readComparison(scanner, vocabulary, readAttribute(scanner));
    const test = readAny();
    if (!scanner.take(/^[)）]/)) throw patternProblems.signExpected(scanner.spot, ['&', '|', ')']);
    return test;
  }

  const test = readAny();
  if (!scanner.take(/^[\]］]/)) throw patternProblems.signExpected(scanner.spot, ['&', '|', ']']);
  return test;
}

export function readAttribute(scanner: Scanner): Attribute {
  const { spot } = scanner;
  const name = scanner.take(/^\w+/)?.[0];
  const attribute = ATTRIBUTES.find((each) => each === name);
  if (!attribute) throw patternProblems.attributeUnknown(spot);
  return attribute;
}

/** `==` and `!==` take the value letter for letter. */
export function readOperator(scanner: Scanner): { isNegated: boolean; isLiteral: boolean } {
  const [, negation, second] = scanner.take(/^([!！]?)[=＝](=?)/) ?? [];
  if (negation === undefined) throw patternProblems.signExpected(scanner.spot, ['=', '!=']);
  return { isNegated: negation !== '', isLiteral: second !== '' };
}

export function readComparison(
  scanner: Scanner,
  vocabulary: Vocabulary,
  attribute: Attribute,
  { isNegated, isLiteral } = readOperator(scanner),
): WordTest {
  const test = readValue(scanner, vocabulary, attribute, isLiteral);
  return isNegated ? not(test) : test;
}

function not(test: WordTest): WordTest {
  return (type) => !test(type);
}

/** A value that no tag has, or that no word could have, is refused rather than left to find nothing. */
function readValue(scanner: Scanner, vocabulary: Vocabulary, attribute: Attribute, isLiteral: boolean): WordTest {
  const opening = scanner.spot;
  const spot = { ...opening, at: opening.at + 1 };
  if (!scanner.peek(QUOTE)) throw patternProblems.quotesExpected(opening);
  const quoted = scanner.take(QUOTED);
  if (!quoted) throw patternProblems.quoteUnclosed(opening);
  const value = withoutRadicals(quoted[1] ?? quoted[2] ?? quoted[3]);
  const flagsAt = scanner.spot;
  const [, flags = ''] = scanner.take(/^%([a-z]*)/) ?? [];
  if (/[^cl]/.test(flags)) throw patternProblems.cqlUnsupported(flagsAt, `%${flags}`);

  const ignoresCase = flags.includes('c');
  const plain = isLiteral || flags.includes('l') ? value.replace(/\\(["'\\])/g, '$1') : undefined;
  const source = plain?.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&') ?? value;
  const compile = (each: string): ((word: string) => boolean) => compileExpression(each, ignoresCase, spot);
  if (attribute !== 'word') {
    const valueOf = (tag: string): string => (attribute === 'tag' ? tag : vocabulary.uposOf(tag));
    const fits = compile(source);
    const tags = vocabulary.tags.filter((tag) => fits(valueOf(tag)));
    if (tags.length > 0) return vocabulary.testOf({ tags });
    throw patternProblems.valueUnknown(spot, attribute, [...new Set(vocabulary.tags.map((tag) => valueOf(tag)))]);
  }
  const words = plain === undefined ? wordsOfExpression(value) : [plain];
  const test = words && !ignoresCase ? vocabulary.testOf({ words }) : vocabulary.spellingTest(source, compile);
  if (/^$|\s/.test(value.replace(/\[.*?\]/g, '.')) && !vocabulary.finds({ words: [value] })) {
    throw patternProblems.oneWordExpected(spot);
  }
  return test;
}

// The simple syntax: terms in a row, with 把|将, !的, *{0,5}, ~不知道, <AABB> and <clause>. Signs are operators only in
// a term that is no word of the text, so a search for C++ or a|b finds those words where there are any.
import { countProblems } from '../../errors/counts.ts';
import { patternProblems } from '../../errors/patterns.ts';
import { GROUP, parseTag, splitSearch, type Term } from '../terms.ts';
import type { Vocabulary } from '../vocabulary.ts';
import { parseCharacters } from './characters.ts';
import { BOUNDS, boundsOf, type Pattern, type PatternNode } from './pattern.ts';
import { SHAPE_NAMES, type ShapeName } from './shape-names.ts';

export const MAX_SEARCH_TERMS = 10;

const REPEATED = new RegExp(String.raw`^((?:\\.|[^\\])*?)(${BOUNDS})$`, 'su');
const ALTERNATIVE = new RegExp(String.raw`(?:${GROUP}|\\.|[^|｜])+`, 'gsu');
const BRACKETED = /^[(（](.+)[)）](?:[/／](.+))?$/su;
const IN_ANGLES = /^[<＜《](.+?)\/?[>＞》]$/su;
const CLAUSE = /^(clause|小句)$/i;

export function parseSimple(search: string, vocabulary: Vocabulary): Pattern {
  const all = splitSearch(search);
  const typed = withoutClause(all, vocabulary);
  if (typed.length === 0) throw patternProblems.patternWithoutWords();
  if (typed.length > MAX_SEARCH_TERMS) throw countProblems.tooManyTerms(MAX_SEARCH_TERMS);
  const terms: Term[] = [];
  const parts = typed.map((each): PatternNode => {
    const shape = shapeOf(each, vocabulary);
    if (shape) return { kind: 'shape', shape };
    const characters = parseCharacters(each, vocabulary);
    if (characters) return characters;
    const [, base = each, bounds] = (vocabulary.tryParse(each) ? null : REPEATED.exec(each)) ?? [];
    const term = parseChoice(base, vocabulary);
    terms.push(term);
    const part: PatternNode = { kind: 'word', test: vocabulary.testOf(term) };
    if (!bounds) return part;
    const { min, max } = boundsOf(bounds);
    if (min > max) throw patternProblems.boundsReversed({ search, at: search.indexOf(bounds) });
    return { kind: 'repeat', part, min, max };
  });
  const withinClause = typed.length < all.length;
  const isPlain = !withinClause && parts.every(({ kind }) => kind === 'word');
  return { ...inRow(parts, typed), withinClause, terms, isPlain };
}

/** The pattern of words that follow one another. */
export function patternOfTerms(terms: Term[], vocabulary: Vocabulary): Pattern {
  const parts = terms.map((term): PatternNode => ({ kind: 'word', test: vocabulary.testOf(term) }));
  return { root: { kind: 'sequence', parts }, slots: [], terms, isPlain: true };
}

/** A term for one word, which may have alternatives or be negated. */
export function parseChoice(typed: string, vocabulary: Vocabulary): Term {
  const plain = vocabulary.tryParse(typed);
  if (/^![/／]/.test(typed) && !typed.includes('|') && !(plain && vocabulary.finds(plain))) {
    throw patternProblems.negatedTag(typed.slice(2));
  }
  if (plain) return plain;
  if (/^[!！][^!！]/.test(typed)) return { anyOf: [parseChoice(typed.slice(1), vocabulary)], negated: true };
  const [, inner, tag] = BRACKETED.exec(typed) ?? [];
  const alternatives: string[] = (inner ?? typed).match(ALTERNATIVE) ?? [];
  const isWhole = alternatives.join('|').length === (inner ?? typed).length;
  if (!isWhole || (alternatives.length < 2 && !inner?.match(/[/／]/))) return vocabulary.parse(typed);

  const anyOf: Term[] = [];
  for (const each of alternatives) {
    const last = anyOf.at(-1);
    const isTag = last?.tags && vocabulary.tags.some((known) => [known, `${known}*`].includes(each));
    // 说/v|n names two tags, and /!v|n rules both out.
    if (isTag) last.tags = withTag(last, each, alternatives[0], vocabulary);
    else anyOf.push(vocabulary.parse(each));
  }
  return { anyOf, tags: tag === undefined ? undefined : parseTag(tag, vocabulary.tags) };
}

function withTag({ tags = [] }: Term, typed: string, first: string, vocabulary: Vocabulary): string[] {
  const named = parseTag(typed, vocabulary.tags);
  return /[/／][!！]/.test(first) ? tags.filter((tag) => !named.includes(tag)) : [...tags, ...named];
}

function inRow(parts: PatternNode[], typed: string[]): Pick<Pattern, 'root' | 'slots'> {
  return {
    root: { kind: 'sequence', parts: parts.map((part, slot) => ({ kind: 'slot', part, slot })) },
    slots: typed.map((each) => ({ typed: each })),
  };
}

/** Less `<clause>`, anywhere, or a closing `within clause`. */
function withoutClause(typed: string[], vocabulary: Vocabulary): string[] {
  const last = typed[typed.length - 1];
  const isSpelledOut = typed.at(-2) === 'within' && !vocabulary.finds({ words: ['within'] });
  if (isSpelledOut && CLAUSE.test(IN_ANGLES.exec(last)?.[1] ?? last)) return typed.slice(0, -2);
  if (isSpelledOut) throw countProblems.termNotUnderstood(`within ${last}`);
  return typed.filter((each) => !CLAUSE.test(IN_ANGLES.exec(each)?.[1] ?? '') || vocabulary.tryParse(each));
}

function shapeOf(typed: string, vocabulary: Vocabulary): ShapeName | undefined {
  const name = (IN_ANGLES.exec(typed)?.[1] ?? typed).normalize('NFKC').toUpperCase();
  const shape = SHAPE_NAMES.find((each) => each === name);
  return shape && !vocabulary.finds({ words: [typed] }) ? shape : undefined;
}

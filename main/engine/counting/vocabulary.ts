// What the user's terms mean in the books of one question.
import { countProblems } from '../errors/counts.ts';
import { Problem } from '../errors/problem.ts';
import { simplified } from '../text/script.ts';
import { uposOf } from '../text/upos.ts';
import { fromTraditional, spellingOf } from './spelling.ts';
import type { TaggedText, WordType } from './tagged-text.ts';
import { globOf, looksLikeSyntax, type Names, parseTerm, parseWord, type Term, type WordGroup } from './terms.ts';

export type WordTest = (type: WordType) => boolean;

export class Vocabulary {
  /** With the words that their wildcards find. */
  readonly groups: WordGroup[];
  readonly eitherScript: boolean;
  readonly tags: string[];
  readonly #texts: TaggedText[];
  readonly #names: Names;
  readonly #found = new Map<string, boolean>();
  readonly #keys = new Map<string, string>();

  constructor(texts: TaggedText[], names: Names, eitherScript: boolean) {
    this.#texts = texts;
    this.#names = names;
    this.tags = names.tags;
    this.eitherScript = eitherScript;
    this.groups = this.#spelledOut();
  }

  uposOf(tag: string): string {
    return uposOf(tag, this.#names.upos);
  }

  /** A term without operators. One that finds nothing, and seems meant as syntax, is refused rather than counted as 0. */
  parse(typed: string): Term {
    const term = parseTerm(typed, { ...this.#names, groups: this.groups });
    const parts = this.#names.groups.find(({ name }) => name === term.group)?.words ?? [term.typedWord ?? ''];
    const unread = parts.find((part) => looksLikeSyntax(part) && !this.#findsTyped(part));
    if (unread && term.group) throw countProblems.groupNotUnderstood(unread, term.group);
    if (unread) throw countProblems.termNotUnderstood(unread);
    return term;
  }

  /** Nothing, where `parse` would refuse. */
  tryParse(typed: string): Term | undefined {
    try {
      return this.parse(typed);
    } catch (error) {
      if (error instanceof Problem) return undefined;
      throw error;
    }
  }

  testOf(term: Term): WordTest {
    const { words, pattern, tags, anyOf, negated } = term;
    if (negated) {
      const test = this.testOf({ ...term, negated: false });
      return (type) => !test(type);
    }
    const keys = words && new Set(words.map((word) => this.keyOf(word)));
    const fits = pattern === undefined ? undefined : this.spellingTest(pattern, globOf);
    const allowed = tags && new Set(tags);
    const alternatives = anyOf?.map((each) => this.testOf(each));
    return (type) =>
      (allowed?.has(type.tag) ?? true) &&
      (keys?.has(this.formOf(type)) ?? true) &&
      (fits?.(type) ?? true) &&
      (alternatives?.some((test) => test(type)) ?? true);
  }

  /** For a wildcard or a regular expression. Part of a word may be simplified otherwise than the whole, so both count. */
  spellingTest(source: string, compile: (source: string) => (word: string) => boolean): WordTest {
    const fits = compile(this.eitherScript ? spellingOf(source) : source);
    const fitsAsWritten = this.eitherScript && simplified(source) !== source ? compile(source) : undefined;
    return (type) => fits(this.formOf(type)) || (fitsAsWritten?.(type.word) ?? false);
  }

  /** What a word of the text counts under. */
  formOf(type: WordType): string {
    return this.eitherScript ? type.simplified : type.word;
  }

  /** What a typed word counts under. */
  keyOf(word: string): string {
    if (!this.eitherScript) return word;
    if (!this.#keys.has(word)) this.#keys.set(word, this.#simplify(word));
    return this.#keys.get(word) as string;
  }

  /** The words that a term finds in the books, as they are written or as either script counts them. */
  formsOf(term: Term, form: 'word' | 'simplified'): string[] {
    const test = this.testOf(term);
    const found = this.#texts.flatMap(({ types, counts }) => types.filter((type, id) => counts[id] > 0 && test(type)));
    return [...new Set(found.map((type) => type[form]))];
  }

  /** In the books, whether or not in a passage that counts. */
  finds(term: Term): boolean {
    return this.#has(this.testOf(term));
  }

  #findsTyped(typed: string): boolean {
    if (!this.#found.has(typed)) this.#found.set(typed, this.finds(parseWord(typed)));
    return this.#found.get(typed) as boolean;
  }

  #has(test: WordTest): boolean {
    return this.#texts.some(({ types, counts }) => types.some((type, id) => counts[id] > 0 && test(type)));
  }

  /** 乾 or 看著 could be in either script. It is taken as simplified if the books have it so. */
  #simplify(word: string): string {
    const [asSimplified, asTraditional] = [spellingOf(word), fromTraditional(word)];
    if (asSimplified === asTraditional || this.#has((type) => type.simplified === word)) return asSimplified;
    return word.length > 1 || this.#has((type) => type.word === word) ? asTraditional : asSimplified;
  }

  /** No word is in two groups: a wildcard passes over those that a group names, or that an earlier one has found. */
  #spelledOut(): WordGroup[] {
    const parsed = this.#names.groups.map(({ name, words }) => ({ name, terms: words.map(parseWord) }));
    const named = (terms: Term[]): string[] => terms.flatMap(({ words = [] }) => words);
    const taken = new Set(parsed.flatMap(({ terms }) => named(terms).map((word) => this.keyOf(word))));
    return parsed.map(({ name, terms }) => {
      const wildcards = terms.filter(({ words }) => !words);
      const found = wildcards.flatMap((term) => this.formsOf(term, this.eitherScript ? 'simplified' : 'word'));
      const free = [...new Set(found)].filter((word) => !taken.has(word));
      for (const word of free) taken.add(word);
      return { name, words: [...named(terms), ...free] };
    });
  }
}

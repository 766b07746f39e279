// What the user's terms mean in the books of one question.
import { fromTraditional, spellingOf } from '../../engine/counting/spelling.ts';
import { looksLikeSyntax, parseTerm, parseWord, type Term, type WordGroup } from '../../engine/counting/terms.ts';
import { countProblems } from '../../engine/errors/counts.ts';
import type { Database } from '../../store/database.ts';
import { selectGroups } from '../../store/word-groups.ts';
import { type Search, selectForms } from '../../store/word-search.ts';
import type { ModelInfo } from '../models/models.ts';

type Tags = Pick<ModelInfo, 'tags' | 'punctuationTags'>;

export class Vocabulary {
  /** With the words that their wildcards find. */
  readonly groups: WordGroup[];
  readonly eitherScript: boolean;
  readonly #db: Database;
  readonly #indexes: number[];
  readonly #tags: Tags;
  readonly #saved: WordGroup[];
  readonly #keys = new Map<string, string>();

  constructor(db: Database, indexes: number[], { tags, punctuationTags }: Tags, eitherScript: boolean) {
    this.#db = db;
    this.#indexes = indexes;
    this.#tags = { tags, punctuationTags };
    this.eitherScript = eitherScript;
    this.#saved = selectGroups(db);
    this.groups = this.#spelledOut();
  }

  /** One that finds nothing, and seems meant as syntax that Jianjin lacks, is refused rather than counted as 0. */
  parse(typed: string): Term {
    const term = parseTerm(typed, { ...this.#tags, groups: this.groups });
    const parts = this.#saved.find(({ name }) => name === term.group)?.words ?? [term.typedWord ?? ''];
    const unread = parts.find((part) => looksLikeSyntax(part) && !this.#has(this.searchFor([parseWord(part)])));
    if (unread) throw countProblems.termNotUnderstood(unread);
    return term;
  }

  searchFor(terms: Term[]): Search {
    const keyed = terms.map((term) => ({ ...term, words: term.words?.map((word) => this.keyOf(word)) }));
    return { terms: keyed, eitherScript: this.eitherScript };
  }

  /** What a typed word counts under. */
  keyOf(word: string): string {
    if (!this.eitherScript) return word;
    if (!this.#keys.has(word)) this.#keys.set(word, this.#simplify(word));
    return this.#keys.get(word) as string;
  }

  /** The words that a term finds in the books, as they are written or as either script counts them. */
  formsOf(term: Term, form: 'word' | 'simplified'): string[] {
    const search = this.searchFor([term]);
    return [...new Set(this.#indexes.flatMap((index) => selectForms(this.#db, index, search, form)))];
  }

  /** 乾 or 看著 could be in either script. It is taken as simplified if the books have it so. */
  #simplify(word: string): string {
    const [asSimplified, asTraditional] = [spellingOf(word), fromTraditional(word)];
    const terms = [{ words: [word] }];
    if (asSimplified === asTraditional || this.#has({ terms, eitherScript: true })) return asSimplified;
    return word.length > 1 || this.#has({ terms, eitherScript: false }) ? asTraditional : asSimplified;
  }

  #has(search: Search): boolean {
    return this.#indexes.some((index) => selectForms(this.#db, index, search, 'word', 1).length > 0);
  }

  /** No word is in two groups: a wildcard passes over those that a group names, or that an earlier one has found. */
  #spelledOut(): WordGroup[] {
    const parsed = this.#saved.map(({ name, words }) => ({ name, terms: words.map(parseWord) }));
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

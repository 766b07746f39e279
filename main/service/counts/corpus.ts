// The text that a question is about: a book or a subcorpus as it stands now, less its excluded passages.
import type { Scope } from '../../contract/calls/counts.ts';
import { type Names, parseTerm, splitList, splitSearch, type Term } from '../../engine/counting/terms.ts';
import { countProblems } from '../../engine/errors/counts.ts';
import { mergeSpans, subtractSpan } from '../../engine/text/spans.ts';
import { selectExclusions } from '../../store/books-outline.ts';
import type { Database } from '../../store/database.ts';
import { selectGroups } from '../../store/word-groups.ts';
import { countWords, type Search, type IndexStretch } from '../../store/word-search.ts';
import type { Workspace } from '../../store/workspace.ts';
import { type Book, findBook } from '../books/books.ts';
import { findModel } from '../models/models.ts';
import { requireIndex } from './indexing.ts';
import { findText, spanOf } from './saved.ts';

export interface BookStretch extends IndexStretch {
  book: Book;
}

export const MAX_SEARCH_TERMS = 10;
const MAX_LIST_TERMS = 200;

export class CountedCorpus {
  readonly db: Database;
  readonly name: string;
  /** Book by book, in order, and never overlapping. */
  readonly stretches: BookStretch[];
  readonly names: Names;
  readonly eitherScript: boolean;

  constructor(workspace: Workspace, scope: Scope) {
    const { name, parts } = findText(workspace, scope.text);
    this.db = workspace.reader;
    this.name = name;
    this.names = { tags: findModel(workspace, scope.model).tags, groups: selectGroups(this.db) };
    this.eitherScript = scope.eitherScript;
    this.stretches = [...new Set(parts.map(({ bookId }) => bookId))].flatMap((id) => {
      const chosen = parts.filter(({ bookId }) => bookId === id).map((part) => spanOf(workspace, name, part));
      const [book, index] = [findBook(workspace, id), requireIndex(workspace, id, scope)];
      const included = selectExclusions(this.db, id).reduce(subtractSpan, mergeSpans(chosen));
      return included.map((span) => ({ ...span, book, index }));
    });
  }

  /** The denominator of every rate: its words, without punctuation. */
  countWords(): number {
    const words = this.sum((stretch) => countWords(this.db, stretch));
    if (words === 0) throw countProblems.textWithoutWords(this.name);
    return words;
  }

  sum(count: (stretch: IndexStretch) => number): number {
    return this.stretches.reduce((sum, stretch) => sum + count(stretch), 0);
  }

  searchFor(terms: Term[]): Search {
    return { terms, eitherScript: this.eitherScript };
  }

  parseSearch(search: string): Search {
    const typed = splitSearch(search);
    if (typed.length === 0) throw countProblems.searchEmpty();
    if (typed.length > MAX_SEARCH_TERMS) throw countProblems.tooManyTerms(MAX_SEARCH_TERMS);
    return this.searchFor(typed.map((each) => parseTerm(each, this.names)));
  }

  /** Each term, by the way that it was typed. */
  parseList(list: string): Map<string, Term> {
    const typed = splitList(list);
    if (typed.length > MAX_LIST_TERMS) throw countProblems.tooManyTerms(MAX_LIST_TERMS);
    return new Map(typed.map((each) => [each, parseTerm(each, this.names)]));
  }
}

// The text that a question is about: a book or a subcorpus as it stands now, less its excluded passages.
import type { Scope, Text } from '../../contract/calls/counts.ts';
import { splitList, splitSearch, type Term } from '../../engine/counting/terms.ts';
import { countProblems } from '../../engine/errors/counts.ts';
import { mergeSpans, subtractSpans } from '../../engine/text/spans.ts';
import { selectExclusions } from '../../store/books-outline.ts';
import { selectTouched } from '../../store/books.ts';
import type { Database } from '../../store/database.ts';
import { countWords, type Search, type IndexStretch } from '../../store/word-search.ts';
import type { Workspace } from '../../store/workspace.ts';
import { type Book, findBook } from '../books/books.ts';
import { findModel } from '../models/models.ts';
import { requireIndex } from './indexing.ts';
import { findText, spanOf } from './subcorpora.ts';
import { Vocabulary } from './vocabulary.ts';

export interface BookStretch extends IndexStretch {
  book: Book;
}

export const MAX_SEARCH_TERMS = 10;
export const MAX_LIST_TERMS = 200;

export class CountedCorpus {
  readonly db: Database;
  readonly name: string;
  /** Book by book, in order, and never overlapping. */
  readonly stretches: BookStretch[];
  readonly vocabulary: Vocabulary;

  /** Terms mean the same in it as in the text that it is `comparedWith`. */
  constructor(workspace: Workspace, scope: Scope, comparedWith?: Text) {
    this.db = workspace.reader;
    this.name = findText(workspace, scope.text).name;
    this.stretches = stretchesOf(workspace, scope);
    const others = comparedWith ? stretchesOf(workspace, { ...scope, text: comparedWith }) : [];
    const indexes = [...new Set([...this.stretches, ...others].map(({ index }) => index))];
    this.vocabulary = new Vocabulary(this.db, indexes, findModel(workspace, scope.model), scope.eitherScript);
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
    return this.vocabulary.searchFor(terms);
  }

  parseSearch(search: string): Search {
    const typed = splitSearch(search);
    if (typed.length === 0) throw countProblems.searchEmpty();
    if (typed.length > MAX_SEARCH_TERMS) throw countProblems.tooManyTerms(MAX_SEARCH_TERMS);
    return this.searchFor(typed.map((each) => this.vocabulary.parse(each)));
  }

  /** Each term, by the way that it was typed. */
  parseList(list: string): Map<string, Term> {
    const typed = splitList(list);
    if (typed.length > MAX_LIST_TERMS) throw countProblems.tooManyTerms(MAX_LIST_TERMS);
    return new Map(typed.map((each) => [each, this.vocabulary.parse(each)]));
  }
}

/** Each starts at a sentence: the white space after an excluded passage belongs to the chapter that was left out. */
function stretchesOf(workspace: Workspace, scope: Scope): BookStretch[] {
  const db = workspace.reader;
  const { name, parts } = findText(workspace, scope.text);
  return [...new Set(parts.map(({ bookId }) => bookId))].flatMap((id) => {
    const chosen = parts.filter(({ bookId }) => bookId === id).map((part) => spanOf(workspace, name, part));
    const [book, index] = [findBook(workspace, id), requireIndex(workspace, id, scope)];
    return subtractSpans(mergeSpans(chosen), selectExclusions(db, id)).flatMap((span) => {
      const sentences = selectTouched(db, id, span);
      return sentences ? [{ start: Math.max(span.start, sentences.start), end: span.end, book, index }] : [];
    });
  });
}

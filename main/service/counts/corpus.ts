// The text that a question is about: a book or a subcorpus as it stands now, less its excluded passages.
import { bisector } from 'd3-array';
import type { Scope, Text } from '../../contract/calls/counts.ts';
import { parseSearch, Search } from '../../engine/counting/patterns/search.ts';
import { parseChoice, patternOfTerms } from '../../engine/counting/patterns/simple.ts';
import { countWords, stretchOf, type TextStretch } from '../../engine/counting/stretches.ts';
import { sentenceStartAt, type TaggedText, type WordRange } from '../../engine/counting/tagged-text.ts';
import { splitList, type Term } from '../../engine/counting/terms.ts';
import { Vocabulary } from '../../engine/counting/vocabulary.ts';
import { countProblems } from '../../engine/errors/counts.ts';
import type { BookOffset, Span } from '../../engine/text/offsets.ts';
import { mergeSpans, subtractSpans } from '../../engine/text/spans.ts';
import { selectExclusions } from '../../store/books-outline.ts';
import { selectTouched } from '../../store/books.ts';
import { selectGroups } from '../../store/word-groups.ts';
import { selectSerial } from '../../store/word-index.ts';
import type { Workspace } from '../../store/workspace.ts';
import { type Book, findBook } from '../books/books.ts';
import { type Chapter, listChapters } from '../books/outline.ts';
import { findTagSet } from '../models/models.ts';
import { spansToKeep } from './dialogue.ts';
import { requireIndex } from './indexing.ts';
import { findText, spanOf } from './subcorpora.ts';
import { loadTaggedText } from './tagged-texts.ts';

export interface BookStretch extends TextStretch {
  book: Book;
  index: number;
}

/** A run: the words that count of one sentence, which begins at `start`. */
export interface CorpusSentence extends WordRange {
  book: Book;
  chapter: Chapter;
  text: TaggedText;
  start: BookOffset;
}

export const MAX_LIST_TERMS = 200;

const byStart = bisector(({ start }: Span) => start);

export class CountedCorpus {
  readonly name: string;
  /** Book by book, in order, and never overlapping. */
  readonly stretches: BookStretch[];
  readonly vocabulary: Vocabulary;
  readonly #workspace: Workspace;
  readonly #scope: Scope;

  /** Terms mean the same in it as in the text that it is `comparedWith`. */
  constructor(workspace: Workspace, scope: Scope, comparedWith?: Text) {
    this.#workspace = workspace;
    this.#scope = scope;
    this.name = findText(workspace, scope.text).name;
    this.stretches = stretchesOf(workspace, scope);
    const others = comparedWith ? stretchesOf(workspace, { ...scope, text: comparedWith }) : [];
    const texts = [...new Set([...this.stretches, ...others].map(({ text }) => text))];
    const tagSet = findTagSet(workspace, scope);
    // A book that came tagged has tags of its own.
    const tags = new Set(tagSet.tags);
    for (const { types } of texts) for (const { tag } of types) if (tag) tags.add(tag);
    const names = { ...tagSet, tags: [...tags], groups: selectGroups(workspace.reader) };
    this.vocabulary = new Vocabulary(texts, names, scope.eitherScript);
  }

  /** Two corpora with one key give the same hits for every search. */
  get key(): string {
    const db = this.#workspace.reader;
    const stretches = this.stretches.map(({ book, index, start, end }) => [book, selectSerial(db, index), start, end]);
    // A scope may have come with the page that was asked for.
    return JSON.stringify([{ ...this.#scope, offset: 0, limit: 0 }, stretches, this.vocabulary.groups]);
  }

  /** The denominator of every rate: its words, without punctuation. */
  countWords(): number {
    const words = this.sum(countWords);
    if (words === 0) throw countProblems.textWithoutWords(this.name);
    return words;
  }

  sum(count: (stretch: BookStretch) => number): number {
    return this.stretches.reduce((sum, stretch) => sum + count(stretch), 0);
  }

  *sentences(): Generator<CorpusSentence> {
    const chaptersOf = new Map<number, Chapter[]>();
    for (const { book, text, runs } of this.stretches) {
      const chapters = chaptersOf.get(book.id) ?? listChapters(this.#workspace, book.id);
      chaptersOf.set(book.id, chapters);
      for (const [run, from] of runs.from.entries()) {
        const start = sentenceStartAt(text, from);
        yield { book, chapter: pieceAt(chapters, start), text, start, from, to: runs.to[run] };
      }
    }
  }

  searchFor(terms: Term[]): Search {
    return new Search(patternOfTerms(terms, this.vocabulary));
  }

  /** The simple syntax, or CQL. */
  parseSearch(search: string): Search {
    return parseSearch(search, this.vocabulary);
  }

  /** Each term, by the way that it was typed. */
  parseList(list: string): Map<string, Term> {
    const typed = splitList(list);
    if (typed.length > MAX_LIST_TERMS) throw countProblems.tooManyTerms(MAX_LIST_TERMS);
    return new Map(typed.map((each) => [each, parseChoice(each, this.vocabulary)]));
  }
}

/** The last of some pieces, in order, to start at or before an offset. */
export function pieceAt<Piece extends Span>(pieces: Piece[], offset: BookOffset): Piece {
  return pieces[byStart.right(pieces, offset, 1) - 1];
}

/** Each starts at a sentence: the white space after an excluded passage belongs to the chapter that was left out. */
export function stretchesOf(workspace: Workspace, scope: Scope): BookStretch[] {
  const db = workspace.reader;
  const { name, parts } = findText(workspace, scope.text);
  return [...new Set(parts.map(({ bookId }) => bookId))].flatMap((id) => {
    const chosen = parts.filter(({ bookId }) => bookId === id).map((part) => spanOf(workspace, name, part));
    const [book, index] = [findBook(workspace, id), requireIndex(workspace, id, scope)];
    const text = loadTaggedText(workspace, index);
    const spans = subtractSpans(mergeSpans(chosen), selectExclusions(db, id)).flatMap((span) => {
      const sentences = selectTouched(db, id, span);
      return sentences ? { start: Math.max(span.start, sentences.start), end: span.end } : [];
    });
    const called = name === book.name ? name : `${name} (${book.name})`;
    const within =
      scope.keepTo && spans.length > 0 ? spansToKeep(workspace, book, spans, scope.keepTo, called) : undefined;
    return spans.map((span) => ({ ...stretchOf(text, span, within), book, index }));
  });
}

// What gets counted in a book: its chapters, and the passages that the user excludes. Nothing is excluded unasked.
import { workspaceProblems } from '../../engine/errors/workspace.ts';
import { numberChapters, type Chapter, type ChapterStart } from '../../engine/text/chapters.ts';
import { opening } from '../../engine/text/characters.ts';
import type { Span } from '../../engine/text/offsets.ts';
import { mergeSpans, subtractSpans } from '../../engine/text/spans.ts';
import { replaceChapters, replaceExclusions, selectChapters, selectExclusions } from '../../store/books-outline.ts';
import { selectTouched } from '../../store/books.ts';
import type { Act } from '../../store/history.ts';
import type { Workspace } from '../../store/workspace.ts';
import { act } from '../history/history.ts';
import { bookSentences, findBook } from './books.ts';

export type { Chapter, ChapterStart, Span };

const SUBJECT_LENGTH = 16;

/** A book in which no chapters were found has only number 0. */
export function listChapters(workspace: Workspace, id: number): Chapter[] {
  const [first] = bookSentences(workspace, id);
  return numberChapters(selectChapters(workspace.reader, id), first.start, findBook(workspace, id).characters);
}

/** Replaces the list, which leaves out number 0. Each start moves to the start of the sentence at or after it. */
export function setChapters(workspace: Workspace, id: number, chapters: ChapterStart[]): void {
  const end = findBook(workspace, id).characters;
  const aligned = chapters.map(({ start, title }) => ({
    start: wholeSentences(workspace, id, { start, end }).start,
    title: title.replace(/\s*[\r\n]\s*/g, ' ').trim(),
  }));
  const edit = describeEdit(selectChapters(workspace.reader, id), aligned);
  act(workspace, { ...edit, bookId: id }, (db) => replaceChapters(db, id, aligned));
}

function describeEdit(before: ChapterStart[], after: ChapterStart[]): Omit<Act, 'id'> {
  const [was, is] = [before, after].map((list) => new Map(list.map(({ start, title }) => [start, title])));
  const changed = [...new Set([...was.keys(), ...is.keys()])].filter((start) => was.get(start) !== is.get(start));
  if (changed.length !== 1) return { kind: 'editHeadings', subject: '' };
  const [old, now] = [was, is].map((titles) => titles.get(changed[0]));
  if (now === undefined) return { kind: 'removeHeading', subject: old ?? '' };
  return { kind: old === undefined ? 'addHeading' : 'renameHeading', subject: now };
}

export function listExclusions(workspace: Workspace, id: number): Span[] {
  findBook(workspace, id);
  return selectExclusions(workspace.reader, id);
}

/** Takes every sentence that the spans touch out of adaption, counts and exports. */
export function excludePassage(workspace: Workspace, id: number, spans: Span | Span[]): void {
  const passages = [spans].flat().map((span) => wholeSentences(workspace, id, span));
  act(workspace, actOn(workspace, id, passages, 'exclude'), (db) =>
    replaceExclusions(db, id, mergeSpans([...selectExclusions(db, id), ...passages])),
  );
}

/** Puts back every sentence that the spans touch. */
export function includePassage(workspace: Workspace, id: number, spans: Span | Span[]): void {
  const passages = [spans].flat().map((span) => wholeSentences(workspace, id, span));
  act(workspace, actOn(workspace, id, passages, 'include'), (db) => {
    const rest = subtractSpans(selectExclusions(db, id), mergeSpans(passages));
    replaceExclusions(
      db,
      id,
      rest.flatMap((each) => selectTouched(db, id, each) ?? []),
    );
  });
}

function actOn(workspace: Workspace, bookId: number, passages: Span[], kind: 'exclude' | 'include'): Omit<Act, 'id'> {
  if (passages.length > 1) return { kind: `${kind}Many`, subject: String(passages.length), bookId };
  const [first] = bookSentences(workspace, bookId, passages[0]);
  return { kind, subject: opening(first.text, SUBJECT_LENGTH), bookId };
}

function wholeSentences(workspace: Workspace, id: number, span: Span): Span {
  const book = findBook(workspace, id);
  const touched = selectTouched(workspace.reader, id, span);
  if (!touched) throw workspaceProblems.passageOutsideBook(book.name);
  return touched;
}

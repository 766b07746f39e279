// A subcorpus is chosen by chapters and kept as spans of its books' text, which no edit of the headings moves.
import type { Text } from '../../contract/calls/counts.ts';
import type { ShownPart, ShownSubcorpus } from '../../contract/counts.ts';
import { countProblems } from '../../engine/errors/counts.ts';
import { selectBook, selectTouched } from '../../store/books.ts';
import { type Part, selectSubcorpora, type Subcorpus } from '../../store/subcorpora.ts';
import type { Workspace } from '../../store/workspace.ts';
import { findBook } from '../books/books.ts';
import { listChapters, type Span } from '../books/outline.ts';

export function listSubcorpora(workspace: Workspace): ShownSubcorpus[] {
  return selectSubcorpora(workspace.reader).map((subcorpus) => ({
    ...subcorpus,
    parts: subcorpus.parts.map((part) => underTodaysHeadings(workspace, part)),
  }));
}

export function findText(workspace: Workspace, text: Text): Omit<Subcorpus, 'id'> {
  if ('bookId' in text) return { name: findBook(workspace, text.bookId).name, parts: [text] };
  const subcorpus = selectSubcorpora(workspace.reader).find(({ id }) => id === text.subcorpusId);
  if (!subcorpus) throw countProblems.subcorpusMissing();
  return subcorpus;
}

export function spanOf(workspace: Workspace, subcorpus: string, { bookId, chapters, span }: Part): Span {
  const book = selectBook(workspace.reader, bookId);
  if (!book) throw countProblems.subcorpusLostBook(subcorpus);
  if (chapters && !span) throw countProblems.chaptersMissing(subcorpus, book.name, chapters.first, chapters.last);
  return span ?? { start: 0, end: book.characters };
}

/** With the numbers of the chapters in which it now begins and ends. */
export function underTodaysHeadings(workspace: Workspace, part: Part): ShownPart {
  const db = workspace.reader;
  const text = part.span && selectBook(db, part.bookId) && selectTouched(db, part.bookId, part.span);
  if (!text) return part;
  const touched = listChapters(workspace, part.bookId).filter(({ start, end }) => start < text.end && text.start < end);
  const [first, last] = [touched[0], touched[touched.length - 1]];
  const whole = selectTouched(db, part.bookId, { start: first.start, end: last.end });
  const partial = whole?.start !== text.start || whole.end !== text.end;
  return { ...part, chapters: { first: first.number, last: last.number }, partial };
}

export function spanOfChapters(workspace: Workspace, { bookId, chapters }: Part): Span | undefined {
  if (!chapters || chapters.first > chapters.last || !selectBook(workspace.reader, bookId)) return undefined;
  const all = listChapters(workspace, bookId);
  const [first, last] = [chapters.first, chapters.last].map((wanted) => all.find(({ number }) => number === wanted));
  return first && last && { start: first.start, end: last.end };
}

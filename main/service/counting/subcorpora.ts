// Saved choices of books and chapters. Chapters are named by number, so a subcorpus follows edits of the headings.
import type { Text } from '../../contract/count-requests.ts';
import type { Checked } from '../../contract/requests.ts';
import { countProblems } from '../../engine/errors/counts.ts';
import { selectBook } from '../../store/books.ts';
import { type Part, selectSubcorpora, type Subcorpus, upsertSubcorpus } from '../../store/subcorpora.ts';
import type { Workspace } from '../../store/workspace.ts';
import { listChapters, type Span } from '../books-outline.ts';
import { findBook } from '../books.ts';

/** Returns its id. */
export function saveSubcorpus(workspace: Workspace, { id, name, parts }: Checked<'saveSubcorpus'>): number {
  for (const part of parts) spanOf(workspace, name, part);
  return workspace.write((db) => {
    if (selectSubcorpora(db).some((other) => other.name === name && other.id !== id)) {
      throw countProblems.nameInUse(name);
    }
    return upsertSubcorpus(db, id, name, parts);
  });
}

export function findText(workspace: Workspace, text: Text): Omit<Subcorpus, 'id'> {
  if ('bookId' in text) return { name: findBook(workspace, text.bookId).name, parts: [text] };
  const subcorpus = selectSubcorpora(workspace.reader).find(({ id }) => id === text.subcorpusId);
  if (!subcorpus) throw countProblems.subcorpusMissing();
  return subcorpus;
}

export function spanOf(workspace: Workspace, subcorpus: string, { bookId, chapters }: Part): Span {
  const book = selectBook(workspace.reader, bookId);
  if (!book) throw countProblems.subcorpusLostBook(subcorpus);
  if (!chapters) return { start: 0, end: book.characters };
  const all = listChapters(workspace, bookId);
  const [first, last] = [chapters.first, chapters.last].map((wanted) => all.find(({ number }) => number === wanted));
  if (!first || !last || first.number > last.number) {
    throw countProblems.chaptersMissing(subcorpus, book.name, chapters.first, chapters.last);
  }
  return { start: first.start, end: last.end };
}

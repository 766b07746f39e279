// What the user saves to count with: subcorpora, whose chapters are named by number and so follow edits of the
// headings, and groups of words, each of which counts as one word.
import type { Text } from '../../contract/calls/counts.ts';
import type { Checked } from '../../contract/calls/index.ts';
import { splitList } from '../../engine/counting/terms.ts';
import { countProblems } from '../../engine/errors/counts.ts';
import { simplified } from '../../engine/text/script.ts';
import { selectBook } from '../../store/books.ts';
import {
  deleteSubcorpus,
  type Part,
  selectSubcorpora,
  type Subcorpus,
  upsertSubcorpus,
} from '../../store/subcorpora.ts';
import { deleteGroup, selectGroups, upsertGroup } from '../../store/word-groups.ts';
import type { Workspace } from '../../store/workspace.ts';
import { findBook } from '../books/books.ts';
import { listChapters, type Span } from '../books/outline.ts';
import { act } from '../history/history.ts';

/** Returns its id. */
export function saveSubcorpus(workspace: Workspace, { id, name, parts }: Checked<'saveSubcorpus'>): number {
  for (const part of parts) spanOf(workspace, name, part);
  return act(workspace, { kind: 'saveSubcorpus', subject: name }, (db) => {
    if (selectSubcorpora(db).some((other) => other.name === name && other.id !== id)) {
      throw countProblems.nameInUse(name);
    }
    return upsertSubcorpus(db, id, name, parts);
  });
}

export function removeSubcorpus(workspace: Workspace, id: number): void {
  const subject = selectSubcorpora(workspace.reader).find((each) => each.id === id)?.name ?? '';
  act(workspace, { kind: 'removeSubcorpus', subject }, (db) => deleteSubcorpus(db, id));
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

export function saveGroup(workspace: Workspace, { id, name, list }: Checked<'saveGroup'>): void {
  const words = splitList(list).map((typed) => typed.replace(/\\(.)/gsu, '$1'));
  if (/[{}]/.test(name) || words.length === 0) throw countProblems.groupIncomplete();
  act(workspace, { kind: 'saveGroup', subject: name }, (db) => {
    for (const other of selectGroups(db).filter((each) => each.id !== id)) {
      if (other.name === name) throw countProblems.nameInUse(name);
      const taken = new Set(other.words.map(simplified));
      const shared = words.find((word) => taken.has(simplified(word)));
      if (shared) throw countProblems.wordInOtherGroup(shared, other.name);
    }
    upsertGroup(db, id, { name, words });
  });
}

export function removeGroup(workspace: Workspace, id: number): void {
  const subject = selectGroups(workspace.reader).find((each) => each.id === id)?.name ?? '';
  act(workspace, { kind: 'removeGroup', subject }, (db) => deleteGroup(db, id));
}

// Which sentences would be tagged otherwise than they were, after the user's corrections and changes to the dictionary.
import { WordList } from '../../engine/tagging/word-list.ts';
import type { Sentence } from '../../engine/text/sentences.ts';
import { viewOf } from '../../engine/text/view.ts';
import { selectSentences } from '../../store/books.ts';
import {
  ALL_WORDS,
  selectRevisedSentences,
  selectRevisedWords,
  selectRevision,
  selectWordRevision,
} from '../../store/revisions.ts';
import type { Workspace } from '../../store/workspace.ts';
import { bookSentences } from '../books/books.ts';

/** Rises with every such change. Read it before tagging. */
export function currentRevision(workspace: Workspace): number {
  return selectRevision(workspace.reader);
}

/** The revision of the last change to the dictionary or the rejected words. */
export function dictionaryRevision(workspace: Workspace): number {
  return selectWordRevision(workspace.reader);
}

/** Whether a change after this revision has touched a sentence of the book. */
export function staleTest(
  workspace: Workspace,
  bookId: number,
  since: number,
): (sentence: Pick<Sentence, 'start' | 'text'>) => boolean {
  const corrected = new Set(selectRevisedSentences(workspace.reader, bookId, since));
  const revised = selectRevisedWords(workspace.reader, since);
  if (revised.includes(ALL_WORDS)) return () => true;
  const words = WordList.of(revised);
  return ({ start, text }) =>
    corrected.has(start) || (revised.length > 0 && words.matches(viewOf(text).symbols).length > 0);
}

/** In order, excluded ones too. A changed word takes a scan of the text to find; a correction doesn't. */
export function staleSentences(workspace: Workspace, bookId: number, since: number): Sentence[] {
  const db = workspace.reader;
  if (dictionaryRevision(workspace) <= since) {
    const corrected = new Set(selectRevisedSentences(db, bookId, since));
    return [...corrected].flatMap((start) => [...selectSentences(db, bookId, { start, end: start + 1 })]);
  }
  const isStale = staleTest(workspace, bookId, since);
  const stale: Sentence[] = [];
  for (const sentence of bookSentences(workspace, bookId)) if (isStale(sentence)) stale.push(sentence);
  return stale;
}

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

/** In order, excluded ones too. A changed word takes a scan of the text to find; a correction doesn't. */
export function staleSentences(workspace: Workspace, bookId: number, since: number): Sentence[] {
  const db = workspace.reader;
  const corrected = new Set(selectRevisedSentences(db, bookId, since));
  const revised = selectRevisedWords(db, since);
  if (revised.includes(ALL_WORDS)) return [...bookSentences(workspace, bookId)];
  const words = WordList.of(revised);
  if (words.words.length === 0) {
    return [...corrected].flatMap((start) => [...selectSentences(db, bookId, { start, end: start + 1 })]);
  }
  const stale: Sentence[] = [];
  for (const sentence of bookSentences(workspace, bookId)) {
    if (corrected.has(sentence.start) || words.matches(viewOf(sentence.text).symbols).length > 0) stale.push(sentence);
  }
  return stale;
}

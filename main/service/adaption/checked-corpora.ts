// The checked sentences that an adaption is given: gold files, and those of its own books.
import { basename } from 'node:path';
import { teachingProblems } from '../../engine/errors/teaching.ts';
import { type CorpusOptions, readCorpus } from '../../engine/formats/corpus.ts';
import type { Corpus } from '../../engine/training/source-corpus.ts';
import type { Workspace } from '../../store/workspace.ts';
import { findBook } from '../books/books.ts';
import { checkedSentencesOf } from '../checking/checked.ts';

export async function checkedInFiles(paths: string[], options: CorpusOptions = {}): Promise<Corpus[]> {
  const corpora: Corpus[] = [];
  for (const path of paths) corpora.push({ name: basename(path), sentences: await readCorpus(path, options) });
  return corpora;
}

/** Of those books that have any. */
export function checkedInBooks(workspace: Workspace, bookIds: number[]): Corpus[] {
  return [...new Set(bookIds)].flatMap((id) => {
    const sentences = checkedSentencesOf(workspace, id).map(({ words }) => words);
    return sentences.length > 0 ? { name: findBook(workspace, id).name, sentences } : [];
  });
}

/** The same, where the user has asked for them. */
export function requireCheckedInBooks(workspace: Workspace, bookIds: number[]): Corpus[] {
  const corpora = checkedInBooks(workspace, bookIds);
  if (corpora.length === 0) throw teachingProblems.nothingChecked(findBook(workspace, bookIds[0]).name);
  return corpora;
}

// What the user saves to count with: subcorpora, and groups of words, each of which counts as one word.
import type { Checked } from '../../contract/calls/index.ts';
import { spellingOf } from '../../engine/counting/spelling.ts';
import { namesTagOrGroup, splitList } from '../../engine/counting/terms.ts';
import { countProblems } from '../../engine/errors/counts.ts';
import { deleteSubcorpus, selectSubcorpora, upsertSubcorpus } from '../../store/subcorpora.ts';
import { deleteGroup, selectGroups, upsertGroup } from '../../store/word-groups.ts';
import type { Workspace } from '../../store/workspace.ts';
import { act } from '../history/history.ts';
import { spanOf, spanOfChapters } from './subcorpora.ts';

/** Returns its id. A part that has its span keeps it. */
export function saveSubcorpus(workspace: Workspace, { id, name, parts }: Checked<'saveSubcorpus'>): number {
  const anchored = parts.map((part) => ({ ...part, span: part.span ?? spanOfChapters(workspace, part) }));
  for (const part of anchored) spanOf(workspace, name, part);
  return act(workspace, { kind: 'saveSubcorpus', subject: name }, (db) => {
    if (selectSubcorpora(db).some((other) => other.name === name && other.id !== id)) {
      throw countProblems.nameInUse(name);
    }
    return upsertSubcorpus(db, id, name, anchored);
  });
}

export function removeSubcorpus(workspace: Workspace, id: number): void {
  const subject = selectSubcorpora(workspace.reader).find((each) => each.id === id)?.name ?? '';
  act(workspace, { kind: 'removeSubcorpus', subject }, (db) => deleteSubcorpus(db, id));
}

/** Its words are kept as they were typed, wildcards and backslashes included. */
export function saveGroup(workspace: Workspace, { id, name, list }: Checked<'saveGroup'>): void {
  const words = splitList(list);
  if (/[{}]/.test(name) || words.length === 0) throw countProblems.groupIncomplete();
  const notWord = words.find(namesTagOrGroup);
  if (notWord) throw countProblems.groupHoldsWords(notWord);
  act(workspace, { kind: 'saveGroup', subject: name }, (db) => {
    for (const other of selectGroups(db).filter((each) => each.id !== id)) {
      if (other.name === name) throw countProblems.nameInUse(name);
      const taken = new Set(other.words.map(spellingOf));
      const shared = words.find((word) => taken.has(spellingOf(word)));
      if (shared) throw countProblems.wordInOtherGroup(shared, other.name);
    }
    upsertGroup(db, id, { name, words });
  });
}

export function removeGroup(workspace: Workspace, id: number): void {
  const subject = selectGroups(workspace.reader).find((each) => each.id === id)?.name ?? '';
  act(workspace, { kind: 'removeGroup', subject }, (db) => deleteGroup(db, id));
}

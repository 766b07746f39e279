// What the user has said of words, for every book and model: the dictionary, and the learned words that are wrong.
import type { Checked } from '../../contract/calls/index.ts';
import type { EntryList } from '../../contract/corrections.ts';
import { correctionProblems } from '../../engine/errors/corrections.ts';
import { checkEntry } from '../../engine/formats/dictionaries/entries.ts';
import { tidy } from '../../engine/formats/read/cells.ts';
import { simplified } from '../../engine/text/script.ts';
import type { UserWords } from '../../engine/text/tokens.ts';
import {
  countEntries,
  deleteWord,
  insertEntries,
  insertRejected,
  selectEntries,
  selectEntriesLike,
  selectRejected,
} from '../../store/dictionary.ts';
import type { Workspace } from '../../store/workspace.ts';
import { act } from '../history/history.ts';
import { findTagSet } from '../models/models.ts';
import { overrulingsOf } from './overruled.ts';

type WordTest = (entry: { word: string }) => boolean;

/** A `dictionary` that is given takes the place of the workspace's, and its words are then not rejected. */
export function userWordsOf(workspace: Workspace, dictionary = selectEntries(workspace.reader)): Required<UserWords> {
  const listed = new Set(dictionary.map(({ word }) => simplified(word)));
  return { dictionary, rejected: selectRejected(workspace.reader).filter((word) => !listed.has(simplified(word))) };
}

/** A test of whether the user has rejected a word, in either script. */
export function isRejected(workspace: Workspace): WordTest {
  const rejected = new Set(selectRejected(workspace.reader).map(simplified));
  return ({ word }) => rejected.has(simplified(word));
}

export function listEntries(workspace: Workspace, { search, offset, limit }: Checked<'dictionary'>): EntryList {
  const db = workspace.reader;
  const found = search.trim() ? selectEntriesLike(db, simplified(search.trim())).filter(matching(search)) : undefined;
  const page = found?.slice(offset, offset + limit) ?? selectEntries(db, offset, limit);
  const size = countEntries(db);
  const overrulings = overrulingsOf(workspace, page);
  const entries = page.map((entry, at) => ({ ...entry, overruled: overrulings[at] }));
  return { size, total: found?.length ?? size, entries };
}

/** Adds or changes an entry. If it stands for another word, that one is forgotten or, for a learned word, rejected. */
export function saveEntry(workspace: Workspace, { entry: given, replaces, ...choice }: Checked<'saveEntry'>): void {
  const { entry, fault } = checkEntry({ ...given, word: tidy(given.word) }, findTagSet(workspace, choice));
  if (!entry) throw correctionProblems.entryInvalid(fault);
  act(workspace, { kind: 'saveEntry', subject: entry.word }, (db) => {
    if (replaces) (replaces.reject ? insertRejected : deleteWord)(db, replaces.word);
    insertEntries(db, [entry]);
  });
}

/** A test of whether a word holds what the user searched for, in either script. */
export function matching(search: string): WordTest {
  const wanted = simplified(search.trim()).toLowerCase();
  return ({ word }) => !wanted || simplified(word).toLowerCase().includes(wanted);
}

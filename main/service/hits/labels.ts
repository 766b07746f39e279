// Labels are tied to characters of a book, so they hold under any model and any correction.
import { group } from 'd3-array';
import type { Checked } from '../../contract/calls/index.ts';
import { keepsToLabel } from '../../contract/hits.ts';
import { spanOfWords } from '../../engine/counting/tagged-text.ts';
import { countProblems } from '../../engine/errors/counts.ts';
import { hitProblems } from '../../engine/errors/hits.ts';
import * as store from '../../store/labels.ts';
import type { Workspace } from '../../store/workspace.ts';
import { act } from '../history/history.ts';
import { findLabelSet } from './facets.ts';
import { HitSelection } from './selection.ts';

/** Returns its id. A category that keeps its id keeps its labels. */
export function saveLabelSet(workspace: Workspace, set: Checked<'saveLabelSet'>): number {
  const names = set.categories.map(({ name }) => name);
  const repeated = names.find((name, at) => names.indexOf(name) < at);
  if (repeated) throw countProblems.nameInUse(repeated);
  return act(workspace, { kind: 'saveLabelSet', subject: set.name }, (db) => {
    const others = store.selectLabelSets(db).filter(({ id }) => id !== set.id);
    if (others.some(({ name }) => name === set.name)) throw countProblems.nameInUse(set.name);
    const own = set.id ? findLabelSet(db, set.id).categories.map(({ id }) => id) : [];
    if (set.categories.some(({ id }) => id && !own.includes(id))) throw hitProblems.labelSetChanged();
    return store.upsertLabelSet(db, set);
  });
}

export function removeLabelSet(workspace: Workspace, id: number): void {
  const { name } = findLabelSet(workspace.reader, id);
  act(workspace, { kind: 'removeLabelSet', subject: name }, (db) => store.deleteLabelSet(db, id));
}

/** Lines that were neither ticked nor chosen by their label keep the one that they have. */
export function labelHits(
  workspace: Workspace,
  { ticked, labelSetId, categoryId, ...question }: Checked<'labelHits'>,
): void {
  const hits = workspace.read(() => {
    const selection = new HitSelection(workspace, question);
    const chosen = selection.chosen(ticked);
    if (ticked || !categoryId || keepsToLabel(selection.steps, labelSetId)) return chosen;
    const labelOf = selection.readerOf({ labelSetId });
    return chosen.filter((hit) => !labelOf(hit));
  });
  const set = findLabelSet(workspace.reader, labelSetId);
  const category = set.categories.find(({ id }) => id === categoryId);
  if (categoryId && !category) throw hitProblems.labelSetChanged();
  const byBook = group(hits, ({ stretch }) => stretch.book.id);
  const kind = !category ? 'unlabel' : hits.length > 1 ? 'labelHits' : 'label';
  act(workspace, { kind, subject: (category ?? set).name, bookId: hits.at(0)?.stretch.book.id }, (db) => {
    for (const [bookId, own] of byBook) {
      const firstWords = own.map(({ stretch, from }) => spanOfWords(stretch.text, { from, to: from + 1 }));
      store.deleteLabels(db, labelSetId, bookId, firstWords);
      if (!categoryId) continue;
      store.insertLabels(
        db,
        bookId,
        own.map((hit) => ({ ...spanOfWords(hit.stretch.text, hit), categoryId })),
      );
    }
  });
}

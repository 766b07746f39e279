import { bisectLeft, bisectRight } from 'd3-array';
import type { Question } from '../../contract/calls/counts.ts';
import type { ConcordanceLine } from '../../contract/counts.ts';
import { runAround } from '../../engine/counting/stretches.ts';
import { selectLabels } from '../../store/labels.ts';
import type { Workspace } from '../../store/workspace.ts';
import { linesOf } from '../counts/concordance.ts';
import { CountedCorpus } from '../counts/corpus.ts';
import { findLabelSet } from './facets.ts';

/** All of a set's labels in a text, whatever search they were given in and whether or not it still finds them. */
export function labelledLines(
  workspace: Workspace,
  { labelSetId, ...scope }: Question<'labelledLines'>,
): ConcordanceLine[] {
  const [db, { stretches }] = [workspace.reader, new CountedCorpus(workspace, scope)];
  const names = new Map(findLabelSet(db, labelSetId).categories.map(({ id, name }) => [id, name]));
  const labelled = stretches.flatMap((stretch) =>
    selectLabels(db, labelSetId, stretch.book.id).flatMap(({ categoryId, start, end }) => {
      const [from, to] = [bisectRight(stretch.text.ends, start), bisectLeft(stretch.text.starts, end)];
      const counts = from < runAround(stretch, from).to;
      return counts ? [{ stretch, from, to, label: names.get(categoryId) }] : [];
    }),
  );
  return linesOf(workspace, labelled).map((line, at) => ({ ...line, label: labelled[at].label }));
}

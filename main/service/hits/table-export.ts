// What saved tables say of tallies, and of how their hits were chosen.
import type { Question, TableQuestion } from '../../contract/calls/counts.ts';
import type { Facet, Step } from '../../contract/calls/selection.ts';
import type { TableRow } from '../../engine/formats/write/table.ts';
import type { Workspace } from '../../store/workspace.ts';
import { findLabelSet } from './facets.ts';
import { tallyHits } from './tally.ts';

export function tallyRows(workspace: Workspace, question: Question<'tally'>): TableRow[] {
  const { hits, rows } = tallyHits(workspace, question);
  return [
    ['value', 'count', 'hits', 'share', 'share_low', 'share_high'],
    ...rows.map(({ written, count, interval = ['', ''] }) => [written, count, hits, hits && count / hits, ...interval]),
  ];
}

/** The columns that only some questions have: what is tallied, the set of labels, the steps and their seeds. */
export function selectionColumns(workspace: Workspace, question: TableQuestion): Record<string, string> {
  const facetColumns = (facet: Facet): Record<string, string> =>
    'slot' in facet ? facet : { label_set: findLabelSet(workspace.reader, facet.labelSetId).name };
  const describe = (step: Step): string =>
    'sample' in step
      ? `sample of ${step.sample}, seed ${step.seed}`
      : `${Object.values(facetColumns(step.facet)).join(' ')} = ${step.value || '(none)'}`;
  const steps = ('steps' in question && question.steps) || [];
  const seeds = steps.flatMap((step) => ('seed' in step ? step.seed : []));
  return {
    ...('facet' in question && facetColumns(question.facet)),
    ...('labelSetId' in question && question.labelSetId && facetColumns({ labelSetId: question.labelSetId })),
    ...(steps.length > 0 && { steps: steps.map(describe).join('; '), seed: seeds.join(' ') }),
  };
}

// How many hits have each word or tag in a slot, or each label.
import { greatest, rollup } from 'd3-array';
import type { Question } from '../../contract/calls/counts.ts';
import type { HitTally, TallyRow } from '../../contract/hits.ts';
import { wilson } from '../../engine/scoring/intervals.ts';
import type { Workspace } from '../../store/workspace.ts';
import type { Hit } from '../counts/search.ts';
import { findLabelSet, type ValueOf } from './facets.ts';
import { HitSelection } from './selection.ts';

/** Every hit is in one row. Labels come in the order of their set, and other values the commonest first. */
export function tallyHits(workspace: Workspace, { facet, ...question }: Question<'tally'>): HitTally {
  const selection = new HitSelection(workspace, question);
  const hits = selection.hits();
  const groups = groupsOf(hits, selection.readerOf(facet));
  const writtenOf = question.eitherScript && 'slot' in facet ? selection.readerOf(facet, false) : undefined;
  const isSample = hits.length > 0 && selection.steps.some((step) => 'sample' in step);
  const rowOf = (value: string): TallyRow => {
    const members = groups.get(value) ?? [];
    return {
      value,
      written: writtenOf ? commonest(members, writtenOf) : value,
      count: members.length,
      interval: isSample ? wilson(members.length, hits.length) : undefined,
    };
  };
  const rows =
    'slot' in facet
      ? [...groups.keys()].map(rowOf).sort((a, b) => b.count - a.count || (a.value < b.value ? -1 : 1))
      : [...findLabelSet(workspace.reader, facet.labelSetId).categories.map(({ name }) => name), ''].map(rowOf);
  return { hits: hits.length, rows };
}

/** A plain map is quicker than d3's `group`, which tells with many hits. */
function groupsOf(hits: Hit[], valueOf: ValueOf): Map<string, Hit[]> {
  const groups = new Map<string, Hit[]>();
  for (const hit of hits) {
    const value = valueOf(hit);
    if (!groups.get(value)?.push(hit)) groups.set(value, [hit]);
  }
  return groups;
}

function commonest(hits: Hit[], valueOf: ValueOf): string {
  const counts = rollup(hits, ({ length }) => length, valueOf);
  return greatest(counts.keys(), (value) => counts.get(value)) as string;
}

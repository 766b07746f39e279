// One page of a ranked list. Only the entries that might be on it are made into rows.
import type { Item, Paged } from '../../contract/counts.ts';
import { stopIfAbandoned } from '../../engine/abandonment.ts';

export interface Page {
  offset: number;
  limit: number;
}

export const ALL_ROWS: Page = { offset: 0, limit: Infinity };

/** The highest score first. Ties go by code point, so that a list is the same on every computer. */
export function rankedPage<Entry, Row extends Pick<Item, 'search'>>(
  entries: Entry[],
  scoreOf: (entry: Entry) => number,
  rowOf: (entry: Entry) => Row,
  { offset, limit }: Page,
): Paged<{ rows: Row[] }> {
  const total = entries.length;
  const scores = new Float64Array(entries.map(scoreOf));
  const sorted = scores.toSorted().reverse();
  const [highest, lowest] = [sorted[offset], sorted[Math.min(offset + limit, total) - 1]];
  const contenders: { score: number; row: Row }[] = [];
  scores.forEach((score, at) => {
    if (!(lowest <= score && score <= highest)) return;
    stopIfAbandoned();
    contenders.push({ score, row: rowOf(entries[at]) });
  });
  contenders.sort((a, b) => b.score - a.score || (a.row.search < b.row.search ? -1 : 1));
  const first = offset - sorted.indexOf(highest);
  return { total, rows: contenders.slice(first, first + limit).map(({ row }) => row) };
}

import { RATE_BASE } from '../../contract/counts.ts';
import type { TableRow } from '../../engine/formats/write/table.ts';

export type ExportColumn<Entry> = [heading: string, cell: (entry: Entry) => TableRow[number]];

export const RATE = `per_${RATE_BASE}`;

export function layOut<Entry>(entries: Entry[], columns: ExportColumn<NoInfer<Entry>>[]): TableRow[] {
  return [columns.map(([heading]) => heading), ...entries.map((entry) => columns.map(([, cell]) => cell(entry)))];
}

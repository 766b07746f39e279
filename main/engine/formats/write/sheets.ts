// Tables that fit in memory, as files for a spreadsheet.
import { stringify } from 'csv-stringify/sync';
import { stopIfAbandoned } from '../../abandonment.ts';
import type { TableRow } from './table.ts';
import { Workbook } from './workbook.ts';

export interface Sheet {
  name: string;
  rows: TableRow[];
}

const ROWS_AT_ONCE = 2000;

/** An apostrophe goes before text that a spreadsheet would take for a formula. */
export function csvOf(rows: TableRow[]): string {
  let csv = '';
  for (let at = 0; at < rows.length; at += ROWS_AT_ONCE) {
    stopIfAbandoned();
    csv += stringify(rows.slice(at, at + ROWS_AT_ONCE), { bom: at === 0, escape_formulas: true });
  }
  return csv;
}

export function xlsxOf(sheets: Sheet[]): Uint8Array[] {
  const workbook = new Workbook();
  for (const { name, rows } of sheets) {
    workbook.startSheet(name);
    for (const row of rows) {
      stopIfAbandoned();
      workbook.addRow(row);
    }
  }
  workbook.end();
  return workbook.take();
}

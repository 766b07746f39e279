// Tables that fit in memory, as files for a spreadsheet.
import { stringify } from 'csv-stringify/sync';
import type { TableRow } from './table.ts';
import { Workbook } from './workbook.ts';

export interface Sheet {
  name: string;
  rows: TableRow[];
}

/** An apostrophe goes before text that a spreadsheet would take for a formula. */
export function csvOf(rows: TableRow[]): string {
  return stringify(rows, { bom: true, escape_formulas: true });
}

export function xlsxOf(sheets: Sheet[]): Uint8Array[] {
  const workbook = new Workbook();
  for (const { name, rows } of sheets) {
    workbook.startSheet(name);
    for (const row of rows) workbook.addRow(row);
  }
  workbook.end();
  return workbook.take();
}

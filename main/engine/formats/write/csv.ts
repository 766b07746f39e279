import { stringify } from 'csv-stringify/sync';
import type { Document } from '../document.ts';
import { headerRow, rowsOf } from './table.ts';

/** An apostrophe goes before a cell that a spreadsheet would take for a formula. */
const OPTIONS = { escape_formulas: true };

export async function* writeCsv(document: Document): AsyncGenerator<string> {
  // Without the byte-order mark, Excel reads the file in the system's legacy encoding.
  yield stringify([headerRow(document)], { ...OPTIONS, bom: true });
  for await (const sentence of document.sentences) yield stringify(rowsOf(document, sentence), OPTIONS);
}
